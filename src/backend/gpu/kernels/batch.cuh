// Many matrices, laid out as in base/batch.rs.

struct Size {
    const int* each;
    Index skipped, most;

    int operator[](Index member) const {
        return each ? min(max(each[member] - int(skipped), 0), int(most)) : int(most);
    }
};

struct Integers {
    const int* each;
    Index all;

    Index operator[](Index member) const { return each ? each[member] : all; }
};

// One matrix of a batch.
template <class X>
struct Member {
    X* first;
    int rows, cols;
    Index ld;

    X& operator()(Index i, Index j) const { return first[i + j * ld]; }
};

template <class X>
struct Batch {
    X* const* pointers;
    X* first;
    Index stride, count, top, left;
    Size rows, cols, ld;

    Member<X> operator[](Index member) const {
        X* origin = pointers ? pointers[member] : first + member * stride;
#ifdef __CUDA_ARCH__
        // A loaded pointer could lead anywhere, which would slow loads and tie them to shared
        // memory.
        __builtin_assume(__isGlobal(origin));
#endif
        const int leading = ld.each ? ld.each[member] : int(ld.most);
        return {origin + top + left * leading, rows[member], cols[member], leading};
    }
};

extern __shared__ __align__(16) char dynamic_shared_bytes[];

// The launch's dynamic shared memory, aligned to 16 bytes.
template <class X>
X* dynamic_shared() {
    return reinterpret_cast<X*>(dynamic_shared_bytes);
}
