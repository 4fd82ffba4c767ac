#include <algorithm>

#include "batched_band/problem.hpp"

namespace {

// An argument, and a value that it must not have. Pointers and workspace have no place.
struct Spoiled {
    int* place = nullptr;
    int value = -1;
};

std::vector<Spoiled> arguments_in_order(Door door, Call& call) {
    std::vector<Spoiled> all;
    const auto add_stride = [&](Operand& operand, int entries) {
        if (door.is_strided) all.push_back({&operand.stride, entries - 1});
    };
    Band& band = call.band;
    if (door.job != Job::gbsv) all.push_back({door.job == Job::gbtrf ? &band.m : nullptr});
    all.insert(all.end(), {{&band.n}, {&band.kl}, {&band.ku}});
    if (door.job != Job::gbtrf) all.push_back({&call.nrhs});
    all.insert(all.end(), {{}, {&call.a.ld, band.stored_rows() - 1}});
    add_stride(call.a, call.a.ld * band.n);
    all.push_back({});
    add_stride(call.pivots, band.n);
    if (door.job != Job::gbtrf) {
        all.insert(all.end(), {{}, {&call.b.ld, band.n - 1}});
        add_stride(call.b, call.b.ld * call.nrhs);
    }
    all.resize(all.size() + (door.takes_workspace ? 3 : 1));
    all.push_back({&call.count});
    return all;
}

}  // namespace

TEST_BANDS(illegal_arguments) {
    Problem(precision, {5, 5, 2, 1}, 2).add(2).lend([&](Call& call) {
        for (int number = 0; number < 10; ++number) {
            const Door door = nth_door(Job(number / 4), number);
            // MAGMA's gbsv_strided drops what its checks find.
            if (on_peer() && door.job == Job::gbsv && door.is_strided && !door.takes_workspace)
                continue;
            int position = 0;
            for (Spoiled argument : arguments_in_order(door, call)) {
                ++position;
                if (!argument.place) continue;
                std::swap(*argument.place, argument.value);
                CHECK_ILLEGAL(precision.name(door), position, precision.enter(door, call));
                std::swap(*argument.place, argument.value);
            }
        }
        if (on_peer()) return;
        call.trans = magma_trans_t(MagmaLower);
        CHECK_ILLEGAL(precision.name({Job::gbtrs}), 1, precision.enter({Job::gbtrs}, call));
        call.infos = nullptr;
        CHECK_ILLEGAL(precision.name({Job::gbsv}), 10, precision.enter({Job::gbsv}, call));
    });
}
