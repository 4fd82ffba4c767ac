// Conversions between MAGMA's enums, LAPACK's letters and the vendors' enums.
#include <cctype>

#include <magmars_hip.h>

#include "harness/harness.hpp"

namespace {

struct Spelling {
    char letter;
    int value;
    const char* word;
};

// The first spelling is also the fallback for an unknown letter.
template <class Enum>
void check_spellings(Routine<Enum(char)> from_letter, Routine<const char*(Enum)> to_word,
                     std::initializer_list<Spelling> spellings,
                     bool reports_unknown_letters = true) {
    NOTE("%s", from_letter.name);
    for (const Spelling& spelling : spellings) {
        NOTE("%c", spelling.letter);
        CHECK_EQ(int(from_letter(spelling.letter)), spelling.value);
        CHECK_EQ(int(from_letter(char(std::tolower(spelling.letter)))), spelling.value);
        CHECK_EQ(std::string(to_word(Enum(spelling.value))), spelling.word);
        CHECK_EQ(std::string(lapack_const_str(spelling.value)), spelling.word);
    }
    const auto fall_back = [&] { CHECK_EQ(int(from_letter('?')), spellings.begin()->value); };
    if (reports_unknown_letters) CHECK(refused(from_letter.name, fall_back));
    else CHECK_EQ(stderr_of(fall_back), "");

    // Called with an int, as C would, because C++ cannot hold 999 in these enums.
    const auto from_int =
        reinterpret_cast<const char* (*)(int)>(reinterpret_cast<void (*)()>(to_word.function));
    CHECK_ILLEGAL(to_word.name, 1, void(CHECK_EQ(std::string(from_int(999)), "")));
}

}  // namespace

TEST(lapack_letters_and_words) {
    check_spellings(ROUTINE(magma_bool_const), ROUTINE(lapack_bool_const),
                    {{'N', MagmaFalse, "No"}, {'Y', MagmaTrue, "Yes"}});
    check_spellings(ROUTINE(magma_order_const), ROUTINE(lapack_order_const),
                    {{'R', MagmaRowMajor, "Row"}, {'C', MagmaColMajor, "Column"}});
    check_spellings(ROUTINE(magma_trans_const), ROUTINE(lapack_trans_const),
                    {{'N', MagmaNoTrans, "No transpose"},
                     {'T', MagmaTrans, "Transpose"},
                     {'C', MagmaConjTrans, "Conjugate transpose"}});
    // As in LAPACK's laset, any other letter means the full matrix.
    check_spellings(
        ROUTINE(magma_uplo_const), ROUTINE(lapack_uplo_const),
        {{'G', MagmaFull, "General"}, {'U', MagmaUpper, "Upper"}, {'L', MagmaLower, "Lower"}},
        false);
    check_spellings(ROUTINE(magma_diag_const), ROUTINE(lapack_diag_const),
                    {{'N', MagmaNonUnit, "Non-unit"}, {'U', MagmaUnit, "Unit"}});
    check_spellings(
        ROUTINE(magma_side_const), ROUTINE(lapack_side_const),
        {{'L', MagmaLeft, "Left"}, {'R', MagmaRight, "Right"}, {'B', MagmaBothSides, "Both"}});
    check_spellings(ROUTINE(magma_norm_const), ROUTINE(lapack_norm_const),
                    {{'O', MagmaOneNorm, "1 norm"},
                     {'1', MagmaOneNorm, "1 norm"},
                     {'2', MagmaTwoNorm, "2 norm"},
                     {'F', MagmaFrobeniusNorm, "Frobenius norm"},
                     {'E', MagmaFrobeniusNorm, "Frobenius norm"},
                     {'I', MagmaInfNorm, "Infinity norm"},
                     {'M', MagmaMaxNorm, "Maximum norm"}});
    check_spellings(ROUTINE(magma_dist_const), ROUTINE(lapack_dist_const),
                    {{'U', MagmaDistUniform, "Uniform"},
                     {'S', MagmaDistSymmetric, "Symmetric"},
                     {'N', MagmaDistNormal, "Normal"}});
    check_spellings(ROUTINE(magma_sym_const), ROUTINE(lapack_sym_const),
                    {{'H', MagmaHermGeev, "Hermitian"},
                     {'P', MagmaHermPoev, "Positive ev Hermitian"},
                     {'N', MagmaNonsymPosv, "NonSymmetric pos sv"},
                     {'S', MagmaSymPosv, "Symmetric pos sv"}});
    check_spellings(ROUTINE(magma_pack_const), ROUTINE(lapack_pack_const),
                    {{'N', MagmaNoPacking, "No Packing"},
                     {'U', MagmaPackSubdiag, "U zero out subdiag"},
                     {'L', MagmaPackSupdiag, "L zero out superdiag"},
                     {'C', MagmaPackColumn, "C"},
                     {'R', MagmaPackRow, "R"},
                     {'B', MagmaPackLowerBand, "B"},
                     {'Q', MagmaPackUpeprBand, "Q"},
                     {'Z', MagmaPackAll, "Z"}});
    check_spellings(ROUTINE(magma_vec_const), ROUTINE(lapack_vec_const),
                    {{'N', MagmaNoVec, "No vectors"},
                     {'V', MagmaVec, "Vectors needed"},
                     {'I', MagmaIVec, "I"},
                     {'A', MagmaAllVec, "All"},
                     {'S', MagmaSomeVec, "Some"},
                     {'O', MagmaOverwriteVec, "Overwrite"}});
    check_spellings(
        ROUTINE(magma_range_const), ROUTINE(lapack_range_const),
        {{'A', MagmaRangeAll, "All"}, {'V', MagmaRangeV, "V"}, {'I', MagmaRangeI, "I"}});
    check_spellings(ROUTINE(magma_vect_const), ROUTINE(lapack_vect_const),
                    {{'Q', MagmaQ, "Q"}, {'P', MagmaP, "P"}});
    check_spellings(ROUTINE(magma_direct_const), ROUTINE(lapack_direct_const),
                    {{'F', MagmaForward, "Forward"}, {'B', MagmaBackward, "Backward"}});
    check_spellings(ROUTINE(magma_storev_const), ROUTINE(lapack_storev_const),
                    {{'C', MagmaColumnwise, "Columnwise"}, {'R', MagmaRowwise, "Rowwise"}});
    for (int value : {-1, 999})
        CHECK_ILLEGAL("lapack_const_str", 1,
                      void(CHECK_EQ(std::string(lapack_const_str(value)), "")));
}

TEST(hipblas_enums) {
    CHECK_EQ(int(hipblas_trans_const(MagmaNoTrans)), 111);
    CHECK_EQ(int(hipblas_trans_const(MagmaConjTrans)), 113);
    CHECK_EQ(int(hipblas_uplo_const(MagmaLower)), 122);
    CHECK_EQ(int(hipblas_diag_const(MagmaUnit)), 132);
    CHECK_EQ(int(hipblas_side_const(MagmaRight)), 142);
}

TEST(cublas_enums) {
    CHECK_EQ(cublas_trans_const(MagmaNoTrans), CUBLAS_OP_N);
    CHECK_EQ(cublas_trans_const(MagmaTrans), CUBLAS_OP_T);
    CHECK_EQ(cublas_trans_const(MagmaConjTrans), CUBLAS_OP_C);
    CHECK_EQ(cublas_uplo_const(MagmaUpper), CUBLAS_FILL_MODE_UPPER);
    CHECK_EQ(cublas_uplo_const(MagmaLower), CUBLAS_FILL_MODE_LOWER);
    CHECK_EQ(cublas_diag_const(MagmaNonUnit), CUBLAS_DIAG_NON_UNIT);
    CHECK_EQ(cublas_diag_const(MagmaUnit), CUBLAS_DIAG_UNIT);
    CHECK_EQ(cublas_side_const(MagmaLeft), CUBLAS_SIDE_LEFT);
    CHECK_EQ(cublas_side_const(MagmaRight), CUBLAS_SIDE_RIGHT);
    CHECK_ILLEGAL("cublas_trans_const", 1, void(cublas_trans_const(magma_trans_t(0))));
    CHECK_ILLEGAL("cublas_uplo_const", 1, void(cublas_uplo_const(magma_uplo_t(0))));
    CHECK_ILLEGAL("cublas_diag_const", 1, void(cublas_diag_const(magma_diag_t(0))));
    CHECK_ILLEGAL("cublas_side_const", 1, void(cublas_side_const(magma_side_t(0))));
}
