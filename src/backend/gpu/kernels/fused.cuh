// The compiler fuses only half of the operations of a complex product and sum.

// sum + a b, in nothing but fused operations.
template <class R>
R plus_product(R sum, R a, R b) {
    return fma(a, b, sum);
}

template <class R>
Complex<R> plus_product(Complex<R> sum, Complex<R> a, Complex<R> b) {
    return {fma(-a.im, b.im, fma(a.re, b.re, sum.re)), fma(a.im, b.re, fma(a.re, b.im, sum.im))};
}

template <class X>
void add_product(X& sum, X a, X b) {
    sum = plus_product(sum, a, b);
}
