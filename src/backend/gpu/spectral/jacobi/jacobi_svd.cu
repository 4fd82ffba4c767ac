// The SVD of each member: the columns of A, or of Aᴴ if that is taller, are made orthogonal, and
// an identity below them gathers the rotations. LANES, TOP and BELOW are those of HeldPair.
// Compile with LANES=4 TOP=8 BELOW=8
// Compile with LANES=32 TOP=0 BELOW=0
#include "sweeps.cuh"

namespace {

// Takes from column j its parts along the others.
void project_out(const Crew<LANES>& crew, int rows, int cols, int j) {
    const auto product = [&](int other) {
        T sum = T(0);
        crew.down_column(rows,
                         [&](int i) { sum = plus_product(sum, conj(crew(i, other)), crew(i, j)); });
        return sum;
    };
    __syncthreads();
    crew.sum_each_column(cols, product, [&](int other, T sum) {
        if (crew.lane == 0) crew.scratch[other] = other == j ? T(0) : -sum;
    });
    __syncthreads();
    crew.for_each_row(rows, [&](int i) {
        T entry = crew(i, j);
#pragma unroll 1
        for (int other = 0; other < cols; ++other)
            entry = plus_product(entry, crew(i, other), crew.scratch[other]);
        crew(i, j) = entry;
    });
}

// Makes column j, which is zero, orthonormal to the others. It starts from the axis that they cover
// least, of which at least 1 / rows is left.
void complete(const Crew<LANES>& crew, int rows, int cols, int j) {
    Real most_left = 0;
    int axis = 0;
    crew.for_each_row(rows, [&](int i) {
        Real left = 1;
#pragma unroll 1
        for (int other = 0; other < cols; ++other) left -= squared_modulus(crew(i, other));
        if (left > most_left) most_left = left, axis = i;
    });
    const bool is_best = most_left == crew.largest(most_left);
    axis = int(crew.largest(is_best ? axis : 0));
    crew.for_each_row(rows, [&](int i) { crew(i, j) = T(i == axis); });
#pragma unroll 1
    for (int pass = 0; pass < 2; ++pass) project_out(crew, rows, cols, j);
    Real square = 0;
    crew.for_each_row(rows, [&](int i) { square = plus_square(square, crew(i, j)); });
    const Real length = sqrt(crew.sum(square));
    crew.for_each_row(rows, [&](int i) { crew(i, j) = crew(i, j) / length; });
}

}  // namespace

// `longer` gets the vectors of the longer side, and may be `a`. Unwanted vectors have no columns.
KERNEL __launch_bounds__(TOP ? 512 : 1024)
    singular_values(Batch<T> a, Batch<Real> values, Batch<T> longer, Batch<T> shorter,
                    Vector<int> infos, Layout layout, T* room) {
    const bool is_wide = a.rows.most < a.cols.most;
    const int rows = is_wide ? a.cols.most : a.rows.most, cols = values.rows.most;
    const int top = layout.top_rows;
    Crew<LANES> crew(layout, a.count, cols, TOP ? nullptr : room);
    const Member<T> input = a[crew.is_present ? crew.member : 0];
    const Real largest = load_scaled(crew, layout, rows, cols, [&](int i, int j) {
        return is_wide ? conj(input(j, i)) : input(i, j);
    });
    if (shorter.cols.most > 0)
        crew.for_each_column(cols, [&](int j) {
            if (j % LANES == crew.lane) crew(top + j, j) = T(1);
        });
    const bool is_solved = orthogonalize<TOP, BELOW>(crew, layout, rows, cols, largest <= LARGEST);
    normalize(crew, rows, cols);

    const auto is_missing = [&](int j) { return is_solved && crew.values[j] == 0; };
    bool is_deficient = false;
    crew.for_each_column(cols, [&](int j) { is_deficient |= is_missing(j); });
    if (block_any(is_deficient && longer.cols.most > 0)) {
        for (int j = 0; j < cols; ++j) {
            Crew<LANES> needed = crew;
            needed.is_present = crew.is_present && is_missing(j);
            if (block_any(needed.is_present)) complete(needed, rows, cols, j);
        }
        __syncthreads();
    }

    crew.for_each_column(cols, [&](int j) {
        const int place = is_solved ? cols - 1 - rank_among(crew.values, cols, j) : j;
        const auto store = [&](const Batch<T>& vectors, int first) {
            if (vectors.cols.most == 0) return;
            const Member<T> output = vectors[crew.member];
            crew.down_column(output.rows, [&](int i) {
                output(i, place) = is_solved ? crew(first + i, j) : T(not_a_number());
            });
        };
        store(longer, 0), store(shorter, top);
        if (crew.lane != 0) return;
        values[crew.member](place, 0) =
            is_solved ? Scale(largest, HEADROOM).undone(crew.values[j]) : not_a_number();
        if (j == 0) infos[crew.member] = !is_solved;
    });
}
