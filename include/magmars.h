/* What libmagmars adds: its version, its back end, error handling and a batched eigensolver. */
#ifndef MAGMARS_H
#define MAGMARS_H

#include "magmars_detail/base_types.h"
#include "magmars_detail/complex_types.h"
#include "magmars_detail/error_codes.h"
#include "magmars_detail/options.h"
#include "magmars_detail/stream_type.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Called in place of abort. `message` is valid until the handler returns. */
typedef void (*magmars_error_handler_t)(magma_int_t code, const char *message, void *context);

#ifdef __cplusplus
}
#endif

#include "magmars_generated/magmars.h"

#endif
