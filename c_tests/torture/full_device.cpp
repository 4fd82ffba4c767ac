// Every operation on a device with almost no free memory.
#include <deque>

#include "boundary.hpp"
#include "harness/errors.hpp"
#include "harness/runner.hpp"
#include "workbench.hpp"

using namespace harness;
using namespace torture;

namespace {

// Takes all of the device's memory but about `room` bytes. On the CPU it only refuses more.
class Ballast final : Saboteur {
public:
    explicit Ballast(size_t room) : most_heap_bytes_(heap_bytes() + long(room)) {
        if (on_cpu()) {
            set_saboteur(this);
            return;
        }
        const DeviceMemory<char> spared(room);
        stderr_of([&] {
            for (size_t bytes = size_t(1) << 36; bytes >= 256; bytes /= 2) {
                for (void* block; magma_malloc(&block, bytes) == MAGMA_SUCCESS;)
                    blocks_.push_back(block);
            }
        });
        magmars_clear_error();
    }

    ~Ballast() {
        set_saboteur(nullptr);
        for (void* block : blocks_) magma_free(block);
    }

private:
    Effect effect_on(const std::string&, bool, size_t bytes) override {
        return heap_bytes() + long(bytes) > most_heap_bytes_ ? Effect::out_of_memory : Effect::none;
    }

    const long most_heap_bytes_;
    std::vector<void*> blocks_;
};

using Trials = std::deque<std::pair<const Operation&, Workbench>>;

// Gives how many were refused for want of memory.
int run_all(Trials& trials) {
    int refused = 0;
    for (auto& trial : trials) {
        int code = 0;
        const std::string messages = stderr_of([&] { code = trial.second.run(trial.first); });
        NOTE("%s: %s", trial.first.name, messages.c_str());
        CHECK(code != MAGMA_ERR_UNKNOWN);
        refused += code != 0;
    }
    return refused;
}

}  // namespace

// In a new process, where kernels and the vendor's libraries have yet to be loaded onto the device.
TEST(full_device_refuses_or_computes) {
    if (on_real_gpu() && !is_alone()) skip("it needs MAGMARS_TEST_ALONE=1");
    const Child child = run_child("on_a_full_device");
    if (CHECK(child.exited())) report(child.err.substr(0, child.err.size() - 1));
}

CHILD(on_a_full_device) {
    Trials trials;
    for (const Operation& operation : operations()) {
        trials.emplace_back(operation, small_order());
        if (operation.large_order > 0 && !on_hip_double())
            trials.emplace_back(operation, operation.large_order);
    }
    // A real GPU hands out memory in pieces of 2 MiB or more.
    const size_t unit = on_real_gpu() ? 1 << 20 : 4 << 10;
    const auto run_with_room = [&](size_t units) {
        holdings_at_rest();
        const Ballast ballast(units * unit);
        const int refused = run_all(trials);
        report(format("      with %zu KiB free, %d of %zu were refused", units * unit >> 10,
                      refused, trials.size()));
        return refused;
    };
    CHECK(run_with_room(0) > 0);
    for (size_t units : {2, 8, 40, 160}) run_with_room(units);
    CHECK_EQ(run_all(trials), 0);

    Holdings allowed = holdings_at_rest();
    allowed.heap_bytes += 4 << 10;
    for (size_t units : {0, 8}) run_with_room(units);
    CHECK_EQ(run_all(trials), 0);
    const Holdings held = holdings_at_rest();
    NOTE("%s against %s", held.text().c_str(), allowed.text().c_str());
    CHECK(!held.exceeds(allowed));
}
