/* For programs that include this name. magma_mangling.h says how to choose the mangling. */
