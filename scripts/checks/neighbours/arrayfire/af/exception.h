/* A mock of ArrayFire's header. */
#pragma once
#include <af/defines.h>
#ifdef __cplusplus
namespace af {
class exception {
public:
    exception(const char *, const char *, unsigned, af_err);
    af_err err();
};
}
#endif
