#include "imports.hpp"

#include <dlfcn.h>
#include <link.h>
#include <sys/mman.h>
#include <unistd.h>

#include <cstdlib>
#include <cstring>
#include <map>

#include "harness/runner.hpp"

void torture::redirect_import(const char* name, void* replacement) {
    Dl_info about;
    link_map* library = nullptr;
    dladdr1(dlsym(RTLD_NEXT, "magmars_version"), &about, reinterpret_cast<void**>(&library),
            RTLD_DL_LINKMAP);
    std::map<Elf64_Sxword, Elf64_Xword> dynamic;
    for (const Elf64_Dyn* entry = library->l_ld; entry->d_tag != DT_NULL; ++entry)
        dynamic[entry->d_tag] = entry->d_un.d_val;
    const auto symbols = reinterpret_cast<const Elf64_Sym*>(dynamic[DT_SYMTAB]);
    const auto names = reinterpret_cast<const char*>(dynamic[DT_STRTAB]);
    const uintptr_t page = sysconf(_SC_PAGESIZE);

    bool is_redirected = false;
    for (const auto& [table, size] : {std::pair(DT_RELA, DT_RELASZ), {DT_JMPREL, DT_PLTRELSZ}}) {
        const auto first = reinterpret_cast<const Elf64_Rela*>(dynamic[table]);
        for (auto it = first; it != first + dynamic[size] / sizeof *it; ++it) {
            if (std::strcmp(names + symbols[ELF64_R_SYM(it->r_info)].st_name, name) != 0) continue;
            const uintptr_t slot = library->l_addr + it->r_offset;
            mprotect(reinterpret_cast<void*>(slot - slot % page), page, PROT_READ | PROT_WRITE);
            *reinterpret_cast<void**>(slot) = replacement;
            is_redirected = true;
        }
    }
    if (is_redirected) return;
    harness::report(harness::format("the library does not import %s", name));
    std::abort();
}
