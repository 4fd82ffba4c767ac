#include "batched_band/problem.hpp"

#include <cmath>

namespace {

Operand operand(const DeviceArrays& all) {
    return {all.as<void>(), all.first(), all.ld, all.stride};
}

char letter_of(magma_trans_t trans) {
    return trans == MagmaNoTrans ? 'N' : trans == MagmaTrans ? 'T' : 'C';
}

}  // namespace

struct Problem::OnDevice {
    OnDevice(const Problem& problem, int count)
        : a(problem.a_, count),
          pivots(problem.pivots_, count),
          b(problem.b_, count),
          infos(DeviceIntegers::unset(count)),
          call{MagmaNoTrans,    problem.band_, problem.nrhs_, operand(a),
               operand(pivots), operand(b),    infos,         nullptr,
               &lwork,          count,         queue} {}

    DeviceArrays a, pivots, b;
    const DeviceIntegers infos;
    const Queue queue;
    int lwork = 1 << 20;
    Call call;
};

Problem::Problem(const Precision& precision, Band band, int nrhs, double scale)
    : precision_(precision), band_(band), nrhs_(nrhs), scale_(scale) {}

Problem& Problem::add(int members) {
    for (int member = 0; member < members; ++member) {
        const HostArray& a = a_.emplace_back(precision_.random_band(band_, scale_));
        b_.emplace_back(a.element_size, a.real_size, band_.n, nrhs_, 2).randomize();
        pivots_.push_back(Matrix<int>(band_.steps(), 1));
        is_finite_.push_back(true);
        // A random band that is narrow or leans to one side is so ill-conditioned that X overflows.
        if (nrhs_ == 0 || (band_.n < 30 && band_.kl > 0)) continue;
        const int diagonal = band_.kl + band_.ku;
        for (int j = 0; j < band_.n; ++j) a_.back().set(diagonal, j, 1 + std::sqrt(diagonal));
        // Neighbours that must be interchanged.
        for (int j = 0; j + 1 < band_.n && band_.kl > 0 && band_.ku > 0; j += 3) {
            a_.back().set(diagonal + 1, j, 3 + 3 * std::sqrt(diagonal));
            a_.back().set(diagonal - 1, j + 1, -2);
        }
    }
    return *this;
}

Problem& Problem::add_with_column(int j, double value) {
    add();
    for (int place = band_.kl; place < band_.stored_rows(); ++place)
        if (band_.exists(place, j)) a_.back().set(place, j, value);
    is_finite_.back() = std::isfinite(value);
    return *this;
}

void Problem::lend(Callback<Call&> use) const {
    OnDevice device(*this, int(a_.size()));
    use(device.call);
}

void Problem::enter(Door door, Call call) const {
    if (!door.takes_workspace) return void(CHECK_EQ(precision_.enter(door, call), 0));
    Call query = call;
    for (Operand* array : {&query.a, &query.pivots, &query.b})
        *array = {nullptr, nullptr, array->ld, array->stride};
    query.infos = nullptr;
    if (!on_peer()) query.queue = nullptr;
    *call.lwork = -1;
    CHECK_EQ(precision_.enter(door, query), 0);
    REQUIRE(*call.lwork >= 0);
    const DeviceMemory<char> work(size_t(*call.lwork) + 1);
    call.work = work;
    CHECK_EQ(precision_.enter(door, call), 0);
}

std::vector<int> Problem::run(Door door, int count, magma_trans_t trans,
                              const Backlog* backlog) const {
    NOTE("%s, %c, m = %d, n = %d, kl = %d, ku = %d, nrhs = %d, %d members", precision_.name(door),
         letter_of(trans), band_.m, band_.n, band_.kl, band_.ku, nrhs_, count);
    OnDevice device(*this, count);
    Call& call = device.call;
    call.trans = trans;
    const DeviceMemory<void*> late_pointers(size_t(count) + 1);
    if (backlog) {
        backlog->add_to(call.queue);
        magma_copyvector_async(count, sizeof(void*), call.a.pointers, 1, late_pointers, 1,
                               call.queue);
        call.a.pointers = late_pointers;
    }
    if (door.job == Job::gbtrs) enter({Job::gbtrf}, call);
    enter(door, call);

    for (DeviceArrays* members : {&device.a, &device.pivots, &device.b}) members->download();
    const std::vector<int> infos = device.infos.values();
    size_t irregular = 0;
    for (size_t i = a_.size(); i < infos.size(); ++i) irregular += infos[i] != infos[i - a_.size()];
    CHECK_EQ(irregular, 0u);
    for (int i : distinct_members({&device.a, &device.pivots, &device.b})) {
        NOTE("member %d", i);
        const size_t source = size_t(i) % a_.size();
        const Matrix<int> pivots(device.pivots.downloaded(i));
        const HostArray x = device.b.downloaded(i);
        if (band_.steps() == 0) CHECK_EQ(infos[i], 0);
        else if (!is_finite_[source]) CHECK(are_pivots_in_band(band_, pivots));
        else {
            check_factors(band_, a_[source], device.a.downloaded(i), pivots, infos[i], scale_);
            if (infos[i] == 0) CHECK(solves(band_, a_[source], x, b_[source], letter_of(trans)));
            else if (!on_peer()) CHECK(same_entries(x, b_[source]));
        }
    }
    return infos;
}
