// One level of a random butterfly transformation.

struct Pair {
    T x, y;
};

KERNEL butterfly(Index side, Vector<T> weights, Index weigh_first, Matrix<T> a) {
    const Index down = side == LEFT ? a.rows / 2 : 0, across = side == LEFT ? 0 : a.cols / 2;
    for_each_entry(
        a.rows - down, a.cols - across, FULL,
        [&](Index i, Index j) { return Pair{a(i, j), a(i + down, j + across)}; },
        [&](Index i, Index j, Pair pair) {
            const Index line = side == LEFT ? i : j;
            const T r = weights[line], s = weights[line + down + across], x = pair.x, y = pair.y;
            a(i, j) = weigh_first ? r * x + s * y : r * (x + y);
            a(i + down, j + across) = weigh_first ? r * x - s * y : s * (x - y);
        });
}
