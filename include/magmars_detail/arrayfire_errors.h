/* af_err and af::exception: ArrayFire's own where its headers exist, else stand-ins. */
#ifndef MAGMARS_DETAIL_ARRAYFIRE_ERRORS_H
#define MAGMARS_DETAIL_ARRAYFIRE_ERRORS_H

#if defined(__has_include) && !defined(MAGMARS_NO_ARRAYFIRE_HEADERS)
#  if __has_include(<af/defines.h>) && __has_include(<af/exception.h>)
#    define MAGMARS_HAVE_ARRAYFIRE_HEADERS
#  endif
#endif

#ifdef MAGMARS_HAVE_ARRAYFIRE_HEADERS
#  include <af/defines.h>
#  include <af/exception.h>
#else

typedef enum {
    AF_SUCCESS = 0,
    AF_ERR_NO_MEM = 101, AF_ERR_DRIVER, AF_ERR_RUNTIME,
    AF_ERR_INVALID_ARRAY = 201, AF_ERR_ARG, AF_ERR_SIZE, AF_ERR_TYPE, AF_ERR_DIFF_TYPE,
    AF_ERR_BATCH = 207, AF_ERR_DEVICE,
    AF_ERR_NOT_SUPPORTED = 301, AF_ERR_NOT_CONFIGURED, AF_ERR_NONFREE,
    AF_ERR_NO_DBL = 401, AF_ERR_NO_GFX, AF_ERR_NO_HALF,
    AF_ERR_LOAD_LIB = 501, AF_ERR_LOAD_SYM, AF_ERR_ARR_BKND_MISMATCH,
    AF_ERR_INTERNAL = 998, AF_ERR_UNKNOWN
} af_err;

#  ifdef __cplusplus
#    include <cstdio>
#    include <exception>
#    include <ostream>

namespace af {
/* This keeps our class's symbols apart from those of the real one in libaf. */
inline namespace magmars_stand_in {

class exception : public std::exception {
public:
    exception(const char *message = "unknown error") : code_(AF_ERR_UNKNOWN) {
        std::snprintf(text_, sizeof text_, "%s", message);
    }
    exception(const char *file, unsigned line, af_err code)
        : exception("failed", file, line, code) {}
    exception(const char *message, const char *file, unsigned line, af_err code)
        : exception(message, "", file, line, code) {}
    exception(const char *message, const char *function, const char *file, unsigned line,
              af_err code)
        : code_(code) {
        std::snprintf(text_, sizeof text_, "%s%s%s (af_err %d, %s:%u)", function,
                      *function ? ": " : "", message, static_cast<int>(code), file, line);
    }

    af_err err() const noexcept { return code_; }
    const char *what() const noexcept override { return text_; }

    friend std::ostream &operator<<(std::ostream &out, const exception &error) {
        return out << error.what();
    }

private:
    af_err code_;
    char text_[1024];
};

}  /* namespace magmars_stand_in */
}  /* namespace af */
#  endif

#endif

#endif
