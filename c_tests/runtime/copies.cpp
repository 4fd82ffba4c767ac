// MAGMA's 18 copies: set, get and copy; matrix and vector; blocking, asynchronous and v1.
#include <magmablas_v1.h>

#include <climits>
#include <cstring>

#include "harness/harness.hpp"

namespace {

using Byte = unsigned char;

enum class Direction { set, get, copy };
constexpr Direction directions[] = {Direction::set, Direction::get, Direction::copy};
enum class Style { blocking, async, v1 };
constexpr Style styles[] = {Style::blocking, Style::async, Style::v1};

// A vector's arguments are those of a matrix of one row, without m.
struct Copy {
    Direction direction;
    Style style;
    bool is_vector;
    int m, n, element_size;
    const void* source;
    int source_ld;
    void* target;
    int target_ld;
    magma_queue_t queue;

    // Calls `visit` with the routine and the arguments that it takes after target_ld.
    template <class Visit, class Blocking, class V1>
    void select(Visit visit, std::initializer_list<Blocking> blocking,
                std::initializer_list<Blocking> async, std::initializer_list<V1> v1) const {
        const int index = int(direction);
        if (style == Style::v1) visit(v1.begin()[index], "caller", "file.c", 7);
        else
            visit((style == Style::async ? async : blocking).begin()[index], queue, "caller",
                  "file.c", 7);
    }

    void operator()() const {
        const auto as_vector = [&](auto routine, auto... rest) {
            routine(n, element_size, source, source_ld, target, target_ld, rest...);
        };
        const auto as_matrix = [&](auto routine, auto... rest) {
            routine(m, n, element_size, source, source_ld, target, target_ld, rest...);
        };
        if (is_vector) {
            select(as_vector,
                   {magma_setvector_internal, magma_getvector_internal, magma_copyvector_internal},
                   {magma_setvector_async_internal, magma_getvector_async_internal,
                    magma_copyvector_async_internal},
                   {magma_setvector_v1_internal, magma_getvector_v1_internal,
                    magma_copyvector_v1_internal});
        } else {
            select(as_matrix,
                   {magma_setmatrix_internal, magma_getmatrix_internal, magma_copymatrix_internal},
                   {magma_setmatrix_async_internal, magma_getmatrix_async_internal,
                    magma_copymatrix_async_internal},
                   {magma_setmatrix_v1_internal, magma_getmatrix_v1_internal,
                    magma_copymatrix_v1_internal});
        }
    }

    std::string name() const {
        const char* verbs[] = {"set", "get", "copy"};
        const char* suffixes[] = {"", "_async", "_v1"};
        return format("magma_%s%s%s_internal", verbs[int(direction)],
                      is_vector ? "vector" : "matrix", suffixes[int(style)]);
    }
};

struct Layout {
    int m, n, element_size, source_padding, target_padding;
};

void check_copy(Direction direction, Style style, bool is_vector, Layout layout,
                magma_queue_t queue) {
    const auto [m, n, size, source_padding, target_padding] = layout;
    const auto source = Matrix<Byte>::random(m * size, n, source_padding * size);
    const Matrix<Byte> blank(m * size, n, target_padding * size), unused(0, 0);
    auto host_target = direction == Direction::get ? blank : unused;
    const DeviceMatrix<Byte> device_source(direction == Direction::set ? unused : source);
    const DeviceMatrix<Byte> device_target(direction == Direction::get ? unused : blank);
    const Copy copy = {direction,
                       style,
                       is_vector,
                       m,
                       n,
                       size,
                       direction == Direction::set ? source.data() : device_source.data(),
                       m + source_padding,
                       direction == Direction::get ? host_target.data() : device_target.data(),
                       m + target_padding,
                       queue};
    NOTE("%s, %d x %d of %d bytes, strides %d and %d", copy.name().c_str(), m, n, size,
         copy.source_ld, copy.target_ld);
    copy();
    if (style == Style::async) magma_queue_sync(queue);
    if (direction == Direction::get) {
        CHECK(same_entries(host_target, source));
        CHECK(changed_only(Region::entries, blank, host_target));
    } else {
        CHECK(same_entries(device_target.download(), source));
    }
    CHECK(device_source.unchanged());
}

void check_everywhere(bool is_vector, std::initializer_list<Layout> layouts) {
    Queue queue;
    for (Direction direction : directions) {
        for (Style style : styles) {
            for (Layout layout : layouts) check_copy(direction, style, is_vector, layout, queue);
        }
        check_copy(direction, Style::async, is_vector, *(layouts.end() - 1), nullptr);
    }
}

void check_up_and_down(bool is_vector, Layout layout, Style style = Style::blocking) {
    Queue queue;
    for (Direction direction : {Direction::set, Direction::get})
        check_copy(direction, style, is_vector, layout, queue);
}

template <class Check>
void for_each_routine(Copy copy, Check check) {
    for (Direction direction : directions) {
        for (Style style : styles) {
            for (bool is_vector : {false, true}) {
                copy.direction = direction;
                copy.style = style;
                copy.is_vector = is_vector;
                NOTE("%s", copy.name().c_str());
                check(copy);
            }
        }
    }
}

}  // namespace

TEST(matrix_copies) {
    check_everywhere(false, {{0, 3, 8, 1, 2},
                             {3, 0, 8, 1, 2},
                             {1, 1, 1, 0, 0},
                             {7, 5, 4, 0, 0},
                             {7, 5, 8, 2, 0},
                             {7, 5, 16, 0, 3},
                             {1, 9, 8, 4, 1},
                             {9, 1, 2, 4, 1},
                             {33, 70, 3, 1, 2}});
}

TEST(vector_copies) {
    check_everywhere(true, {{1, 0, 8, 0, 0},
                            {1, 1, 1, 0, 0},
                            {1, 1, 8, 5, 6},
                            {1, 100, 4, 0, 0},
                            {1, 100, 8, 2, 0},
                            {1, 100, 16, 0, 3},
                            {1, sized(70001, 301), 3, 1, 2}});
}

TEST(copies_take_null_for_empty_arrays) {
    Queue queue;
    for_each_routine({{}, {}, {}, 2, 0, 8, nullptr, 2, nullptr, 2, queue},
                     [](const Copy& copy) { CHECK_EQ(stderr_of(copy), ""); });
}

TEST(blocking_copies_of_pinned_memory_are_complete_on_return) {
    const Backlog backlog;
    Queue queue;
    Pinned<double> source(1), result(1);
    const DeviceMemory<double> device(1);
    for (bool is_vector : {false, true}) {
        const double value = source[0] = 1 + is_vector;
        backlog.add_to(queue);
        Copy{Direction::set, Style::blocking, is_vector, 1, 1, 8, source, 1, device, 1, queue}();
        source[0] = -1;
        backlog.add_to(queue);
        Copy{Direction::get, Style::blocking, is_vector, 1, 1, 8, device, 1, result, 1, queue}();
        CHECK_EQ(result[0], value);
    }
}

// Pageable copies of 16 MiB and more go through the staging buffers.

TEST(staged_copy_of_odd_sizes) {
    check_up_and_down(false, {1031, sized(4099, 2053), 8, 3, 6});
    if (quick()) return;
    check_up_and_down(false, {3001, 1999, 3, 0, 0}, Style::async);
    check_up_and_down(false, {1024, 2048, 8, 0, 1}, Style::v1);
}

TEST(staged_copy_of_huge_columns) {
    check_up_and_down(false, {sized(150, 17) * 1000003, 1, 1, 0, 0});
    if (!quick()) check_up_and_down(false, {1300021, 3, 8, 5, 2});
}

TEST(staged_copy_of_many_short_columns) {
    check_up_and_down(false, {sized(3, 41), sized(800011, 52009), 8, 1, 2});
    if (!quick()) check_up_and_down(true, {1, 1100011, 16, 1, 2});
}

TEST(staged_copies_from_several_threads) {
    in_threads(sized(6, 2), [](int index) {
        check_up_and_down(false, {1031 + index, 2053, 8, index % 2, 1});
    });
}

TEST(staged_copies_keep_their_place_in_the_queue) {
    const int size = sized(40, 17) * 1000003;
    const Backlog backlog;
    Queue queue;
    const auto original = Matrix<Byte>::random(size, 1);
    const DeviceMatrix<Byte> first(Matrix<Byte>(size, 1)), second(Matrix<Byte>(size, 1));
    for (Style style : {Style::blocking, Style::async}) {
        auto source = original;
        Matrix<Byte> result(size, 1);
        backlog.add_to(queue);
        magma_memset_async(first, 1, size, queue);
        magma_memset_async(second, 2, size, queue);
        Copy{Direction::set, style, true, 1, size, 1, source.data(), 1, first, 1, queue}();
        // As with the vendor's copy, a pageable source is free again on return.
        std::memset(source.data(), 3, size);
        backlog.add_to(queue);
        Copy{Direction::copy, Style::async, true, 1, size, 1, first, 1, second, 1, queue}();
        Copy{Direction::get, style, true, 1, size, 1, second, 1, result.data(), 1, queue}();
        if (style == Style::async) magma_queue_sync(queue);
        CHECK(same_entries(result, original));
    }

    // gpu_upload and gpu_download are on the default stream, which waits for our blocking ones.
    Matrix<Byte> result(size, 1);
    backlog.add_to(queue);
    magma_memset_async(first, 4, size, queue);
    magma_memset_async(second, 5, size, queue);
    gpu_upload(original.data(), first, size);
    backlog.add_to(queue);
    Copy{Direction::copy, Style::async, true, 1, size, 1, first, 1, second, 1, queue}();
    gpu_download(second, result.data(), size);
    CHECK(same_entries(result, original));
}

TEST_IN_CHILD(large_copy_with_one_thread, "MAGMARS_NUM_THREADS=1") {
    check_up_and_down(false, {1031, 2053, 8, 3, 6});
}

TEST_IN_EVERY_ERROR_MODE(copy_illegal_arguments) {
    Queue queue;
    auto host = Matrix<double>::random(4, 4);
    const DeviceMatrix<double> first(Matrix<double>::random(4, 4)),
        second(Matrix<double>::random(4, 4));
    for_each_routine({{}, {}, {}, 3, 2, 8, nullptr, 3, nullptr, 3, queue}, [&](Copy legal) {
        legal.source = legal.direction == Direction::set ? host.data() : first.data();
        legal.target = legal.direction == Direction::get ? host.data() : second.data();
        const auto with = [&](auto field, auto value) {
            Copy copy = legal;
            copy.*field = value;
            return copy;
        };
        const std::string name = legal.name();
        const int shift = legal.is_vector ? 1 : 0, short_stride = legal.is_vector ? 0 : 2;
        if (!legal.is_vector) CHECK_ILLEGAL(name, 1, with(&Copy::m, -1)());
        CHECK_ILLEGAL(name, 2 - shift, with(&Copy::n, -1)());
        CHECK_ILLEGAL(name, 3 - shift, with(&Copy::element_size, 0)());
        CHECK_ILLEGAL(name, 4 - shift, with(&Copy::source, nullptr)());
        CHECK_ILLEGAL(name, 5 - shift, with(&Copy::source_ld, short_stride)());
        CHECK_ILLEGAL(name, 6 - shift, with(&Copy::target, nullptr)());
        CHECK_ILLEGAL(name, 7 - shift, with(&Copy::target_ld, short_stride)());
        CHECK_ILLEGAL(name, 7 - shift, with(&Copy::target_ld, -3)());
        CHECK(refused("(called from caller at file.c:7)", with(&Copy::n, -1)));
        legal.n = legal.element_size = legal.source_ld = legal.target_ld = INT_MAX;
        CHECK(refused("had an illegal value", legal));
    });
}
