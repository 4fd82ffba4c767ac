#include "members.hpp"

#include <algorithm>

HostArray Precision::random(int m, int n, bool is_pivoted, int padding) const {
    HostArray a(element_size, real_size, m, n, padding);
    a.randomize();
    for (int i = 0; !is_pivoted && i < std::min(m, n); ++i) a.set(i, i, Wide(m + n, i % 3));
    return a;
}

Members Precision::random_batch(int count, int m, int n, bool is_pivoted, int padding) const {
    Members members;
    for (int i = 0; i < count; ++i) members.push_back(random(m, n, is_pivoted, padding));
    return members;
}

static Members room_for_pivots(const Members& members) {
    Members lists;
    for (const HostArray& a : members) lists.push_back(Pivots(std::min(a.rows, a.cols), 1));
    return lists;
}

Factoring::Factoring(const Members& members, int total)
    : a(members, total),
      pivots(room_for_pivots(members), total),
      count(a.count),
      m(members[0].rows),
      n(members[0].cols),
      infos(DeviceIntegers::unset(count)) {}

std::vector<int> Factoring::finish(bool is_pivoted) {
    a.download();
    pivots.download(is_pivoted ? Region::entries : Region::nothing);
    return infos.values();
}

Verdict Factoring::is_factored(int index, bool is_pivoted) const {
    const Pivots list(pivots.downloaded(index));
    return is_lu(a.source(index), a.downloaded(index), is_pivoted ? list.data() : nullptr);
}

void Factoring::check(bool is_pivoted) {
    const std::vector<int> found = finish(is_pivoted);
    // MAGMA sets no info when there is nothing to factor.
    if (!on_peer() || std::min(m, n) > 0)
        CHECK_EQ(std::count(found.begin(), found.end(), 0), count);
    for (int index : distinct_members({&a, &pivots})) {
        NOTE("member %d, %d x %d", index, a.source(index).rows, a.source(index).cols);
        CHECK(is_factored(index, is_pivoted));
    }
}

std::vector<int> typical_orders() {
    return quick() ? std::vector{3, 34} : std::vector{3, 8, 16, 27, 32, 47, 70, 150};
}
