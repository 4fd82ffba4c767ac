// Bunch and Kaufman's factorization and its solve. Indices count in the order of elimination.
//
// A step of a panel is three launches with a thread for each row. Each block of a launch takes the
// same decision for itself from what the earlier launches left, so the host is never asked.

constexpr int THREADS = 128;  // No fewer than a panel's columns.
// (1 + sqrt(17)) / 8, which minimises the bound on the growth of the entries.
constexpr Real THRESHOLD = Real(0.6403882032022076);

enum : int { SINGLE, SINGULAR, FIRST, SECOND };

struct Pivot {
    int partner, role;
};

// The matrix with its rows, or its rows and columns, in the order of elimination.
struct Ordered {
    T* first;
    Index down, across;

    T& operator()(Index i, Index j) const { return first[i * down + j * across]; }
};

inline Ordered by_rows(Index uplo, Matrix<T> a) {
    return uplo == LOWER ? Ordered{a.first, 1, a.ld} : Ordered{&a(a.rows - 1, 0), -1, a.ld};
}

inline Ordered by_both(Index uplo, Matrix<T> a) {
    return uplo == LOWER ? by_rows(uplo, a) : Ordered{&a(a.rows - 1, a.cols - 1), -1, -a.ld};
}

// Divides the row (x, y) by the Hermitian block with this lower triangle, scaled against overflow.
__noinline__ void divide_pair(T first, T below, T second, T& x, T& y) {
    const Real size = modulus(below), p = re(first) / size, q = re(second) / size;
    const Real factor = 1 / (p * q - 1);
    const T phase = below / size, u = x / size, v = y / size;
    x = (u * q - phase * v) * factor;
    y = (v * p - conj(phase) * u) * factor;
}

// What the launches of a panel hand on to each other.
struct Progress {
    int* starts;       // The first column of each step.
    Pivot* pivots;     // One for each column.
    Candidate* bests;  // Each block's largest entry, for one rival and then for the other.
};

// The two rivals are the columns that compete for a step, with the panel's updates.
struct Panel {
    Index uplo, order, k;
    Ordered a, l, w, rivals;
    Candidate* bests;

    // Makes `column` a rival, and finds its largest entry off the diagonal, which is never a NaN.
    void bring_up_to_date(Index column, int rival) const {
        __shared__ T factors[THREADS];
        const Index i = blockIdx.x * Index(THREADS) + threadIdx.x;
        const bool is_active = i >= k && i < order;
        T value = T(0);
        if (is_active) value = i < column ? conj(a(column, i)) : a(i, column);
        if (threadIdx.x < k) factors[threadIdx.x] = conj(w(column, threadIdx.x));
        __syncthreads();
        Candidate mine{-1, 0};
        if (is_active) {
#pragma unroll 8
            for (int j = 0; j < int(k); ++j) value -= l(i, j) * factors[j];
            rivals(i, rival) = i == column ? T(re(value)) : value;
            // Of equals, the first in memory wins.
            if (i != column && abs1(value) > 0) mine = {abs1(value), int(uplo == LOWER ? i : -i)};
        }
        mine = block_best(mine);
        if (threadIdx.x == 0) bests[rival * gridDim.x + blockIdx.x] = mine;
    }

    // A rival's largest entry. Its row means nothing if its size is 0.
    Candidate largest(int rival) const {
        Candidate mine{0, 0};
#pragma unroll 1
        for (int block = threadIdx.x; block < gridDim.x; block += THREADS) {
            const Candidate other = bests[rival * gridDim.x + block];
            if (other.size > mine.size || (other.size == mine.size && other.index < mine.index))
                mine = other;
        }
        mine = block_best(mine);
        return {mine.size, abs(mine.index)};
    }

    Real diagonal(Index i, int rival) const { return fabs(re(rivals(i, rival))); }

    // False for a diagonal entry that is NaN, and for a column of zeros.
    bool needs_second_rival(Candidate best) const { return diagonal(k, 0) < THRESHOLD * best.size; }

    // The role of column k, and the partner of the last column of its block.
    Pivot choose() const {
        const Candidate best = largest(0);
        const Real own = diagonal(k, 0);
        if (!needs_second_rival(best)) return {int(k), own > 0 ? SINGLE : SINGULAR};
        const Real of_row = fmax(largest(1).size, best.size);
        if (own > 0 && own >= THRESHOLD * best.size * (best.size / of_row)) return {int(k), SINGLE};
        return {best.index, diagonal(best.index, 1) >= THRESHOLD * of_row ? SINGLE : FIRST};
    }

    // Thread i's share of moving what is still to come of row and column `from` to the later `to`.
    // Of column `from` it reads only the entry that it then overwrites itself.
    void vacate(Index i, Index from, Index to) const {
        if (i < k) {
            l(to, i) = l(from, i);
            w(to, i) = w(from, i);
        } else if (i == from) {
            a(to, to) = a(from, from);
        } else if (i > from && i < to) {
            a(to, i) = conj(a(i, from));
        } else if (i > to) {
            a(i, to) = a(i, from);
        }
    }

    void store(Index i, Index j, T kept, T multiplier, T entry) const {
        a(i, j) = kept;
        l(i, j) = multiplier;
        w(i, j) = entry;
    }

    void eliminate(Index i, Pivot pivot) const {
        const Index partner = pivot.partner, last = k + (pivot.role == FIRST);
        if (partner != last) vacate(i, last, partner);
        if (i < k) return;
        const Index source = i == last ? partner : i == partner ? last : i;
        if (pivot.role == SINGULAR) {
            store(i, k, rivals(i, 0), T(0), T(0));
        } else if (pivot.role == SINGLE) {
            const int rival = partner != k;
            const T entry = rivals(source, rival), multiplier = entry / re(rivals(partner, rival));
            store(i, k, i == k ? entry : multiplier, multiplier, entry);
        } else {
            const T left = rivals(source, 0), right = rivals(source, 1);
            T x = left, y = right;
            if (i > last) divide_pair(rivals(k, 0), rivals(partner, 0), rivals(partner, 1), x, y);
            store(i, k, x, x, left);
            if (i > k) store(i, last, y, y, right);
        }
    }
};

#define PANEL_KERNEL(name)                                                                        \
    inline void name##_body(const Panel& panel, Progress progress, Index step);                  \
    KERNEL __launch_bounds__(THREADS) name(Index uplo, Matrix<T> a, Matrix<T> l, Matrix<T> w,    \
                                           Matrix<T> rivals, Progress progress, Index step) {    \
        name##_body({uplo, a.rows, progress.starts[step], by_both(uplo, a), by_rows(uplo, l),    \
                     by_rows(uplo, w), by_rows(uplo, rivals), progress.bests},                   \
                    progress, step);                                                             \
    }                                                                                            \
    inline void name##_body(const Panel& panel, Progress progress, Index step)

PANEL_KERNEL(first_rival) {
    if (panel.k < panel.order) panel.bring_up_to_date(panel.k, 0);
}

PANEL_KERNEL(second_rival) {
    if (panel.k == panel.order) return;
    const Candidate best = panel.largest(0);
    if (panel.needs_second_rival(best)) panel.bring_up_to_date(best.index, 1);
}

PANEL_KERNEL(eliminate_block) {
    const Index i = blockIdx.x * Index(THREADS) + threadIdx.x;
    int next = panel.k;
    if (panel.k < panel.order) {
        const Pivot pivot = panel.choose();
        if (i < panel.order) panel.eliminate(i, pivot);
        if (i == 0 && pivot.role == FIRST) {
            progress.pivots[next++] = {int(panel.k), FIRST};
            progress.pivots[next++] = {pivot.partner, SECOND};
        } else if (i == 0) {
            progress.pivots[next++] = pivot;
        }
    }
    if (i == 0) progress.starts[step + 1] = next;
}

// Rows go along the grid's first axis, and columns along its second. Each entry traces its row back
// through the later exchanges.
KERNEL unpack_multipliers(Index uplo, Vector<Pivot> pivots, Matrix<T> panel, Matrix<T> l) {
    const Index i = blockIdx.x * Index(THREADS) + threadIdx.x;
    if (i >= l.rows) return;
    const int j = blockIdx.y, below = j + 1 + (pivots[j].role == FIRST);
    int row = i;
#pragma unroll 4
    for (int step = l.cols - 1; step >= below; --step) {
        const int partner = pivots[step].partner;
        row = row == step ? partner : row == partner ? step : row;
    }
    by_both(uplo, l)(i, j) = i < below ? T(Real(i == j)) : by_both(uplo, panel)(row, j);
}

// A thread for each column.
KERNEL exchange_partners(Index uplo, Vector<Pivot> pivots, Index undo, Matrix<T> b) {
    const Ordered rows = by_rows(uplo, b);
    const Index j = blockIdx.x * Index(THREADS) + threadIdx.x;
#pragma unroll 1
    for (Index step = 0; j < b.cols && step < pivots.len; ++step) {
        const Index i = undo ? pivots.len - 1 - step : step, partner = pivots[i].partner;
        if (partner == i) continue;
        const T held = rows(i, j);
        rows(i, j) = rows(partner, j);
        rows(partner, j) = held;
    }
}

// Rows go along the grid's first axis, and columns along its second.
KERNEL divide_by_blocks(Index uplo, Matrix<T> a, Vector<Pivot> pivots, Matrix<T> b) {
    const Ordered d = by_both(uplo, a), x = by_rows(uplo, b);
    const Index i = blockIdx.x * Index(THREADS) + threadIdx.x;
    if (i >= b.rows || pivots[i].role == SECOND) return;
#pragma unroll 1
    for (Index j = blockIdx.y; j < b.cols; j += gridDim.y) {
        // A column divides as a row does by the transposed block.
        if (pivots[i].role == FIRST)
            divide_pair(d(i, i), conj(d(i + 1, i)), d(i + 1, i + 1), x(i, j), x(i + 1, j));
        else
            x(i, j) = x(i, j) / re(d(i, i));
    }
}
