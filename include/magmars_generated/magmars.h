#ifndef MAGMARS_GENERATED_MAGMARS_H
#define MAGMARS_GENERATED_MAGMARS_H

/* Generated from the declarations in src/abi by `cargo run -p magmars-headers`. Do not edit. */

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * The version of magmars, such as "1.2.3". magma_version gives that of the MAGMA it replaces.
 */
const char *magmars_version(void);

/**
 * Starts the runtime and names its back end, "cuda" or "cpu".
 * If none can start, it prints why and returns NULL.
 */
const char *magmars_backend(void);

/**
 * The calling thread's last error message, or "". The thread's next error overwrites it.
 */
const char *magmars_last_error(void);

/**
 * Empties the calling thread's last error message.
 */
void magmars_clear_error(void);

/**
 * Has `handler` called, on the failing thread, where the library would abort; the failed call then
 * returns with its output handles set to NULL. It must not throw. NULL removes the handler.
 */
void magmars_set_error_handler(magmars_error_handler_t handler, void *context);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* MAGMARS_GENERATED_MAGMARS_H */
