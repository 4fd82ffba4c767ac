#pragma once

namespace torture {

// Makes libmagmars.so, and nothing else in the process, call `replacement` for a function of the C
// library. So the library under test is the one that users get, with no hook in it.
void redirect_import(const char* name, void* replacement);

#define REDIRECT(name, replacement) \
    torture::redirect_import(#name, reinterpret_cast<void*>(replacement))

}  // namespace torture
