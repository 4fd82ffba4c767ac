#include "sweep.hpp"

#include <chrono>
#include <cstdio>
#include <map>
#include <mutex>
#include <set>
#include <thread>
#include <utility>

#include "boundary.hpp"
#include "harness/device.hpp"
#include "harness/errors.hpp"

using namespace harness;
using namespace std::chrono_literals;

namespace torture {
namespace {

std::string last_failed;

// Each of these may cost a compilation when it fails.
bool loads_kernel(const std::string& function) {
    return function.find("rtc") != std::string::npos ||
           function.find("LoadData") != std::string::npos;
}

// In each run, fails the first call that has not failed before.
class Sweep final : Saboteur {
public:
    Sweep(Fault fault, int rounds, Work work, Tally& tally)
        : fault_(fault), rounds_(rounds), work_(work), tally_(tally) {}

    // False once no call is left.
    bool run() {
        seen_.clear();
        last_failed.clear();
        int code = 0;
        NOTE("fault %zu of kind %d", failed_.size() + 1, int(fault_));
        const std::string messages = stderr_of([&] {
            set_saboteur(this);
            work_(code);
            set_saboteur(nullptr);
        });
        NOTE("%s", messages.c_str());
        if (last_failed.empty()) return CHECK_EQ(code, 0), false;
        if (fault_ != Fault::error) CHECK(code != MAGMA_ERR_UNKNOWN);
        ++tally_.faults;
        tally_.reported += code != 0;
        return true;
    }

    void repeat_last_fault() { failed_.erase(last_); }

    ~Sweep() { set_saboteur(nullptr); }

    // Whether a run that gets past its fault meets the next.
    bool is_relentless = false;

private:
    // The depth of the stack tells apart the places from which a function is called.
    using Place = std::pair<std::string, const void*>;
    using Call = std::pair<Place, int>;

    Effect effect_on(const std::string& function, bool allocates, size_t heap_bytes) override {
        const std::lock_guard<std::mutex> guard(mutex_);
        if (fault_ == Fault::no_heap && heap_bytes == 0) return Effect::none;
        const bool is_lasting = fault_ == Fault::exhaustion || fault_ == Fault::no_heap;
        if (!last_failed.empty()) {
            const bool is_second_try = function == last_failed && std::exchange(may_retry_, false);
            if (allocates && (is_lasting || is_second_try)) return Effect::out_of_memory;
            if (!is_relentless) return Effect::none;
        }
        if (fault_ == Fault::exhaustion && !allocates) return Effect::none;
        if (fault_ == Fault::error && heap_bytes > 0) return Effect::none;

        static std::set<std::string> loaders_failed;
        if (loads_kernel(function) && !loaders_failed.insert(function).second) return Effect::none;
        const Place place = {function, __builtin_frame_address(0)};
        const int round = seen_[place]++;
        if (round >= rounds_ || !failed_.insert({place, round}).second) return Effect::none;
        last_ = {place, round};
        last_failed = function;
        may_retry_ = fault_ == Fault::shortage;
        // The harness shows this if the process dies.
        std::fprintf(stderr, "failing %s\n", function.c_str());
        return fault_ == Fault::error ? Effect::error : Effect::out_of_memory;
    }

    const Fault fault_;
    const int rounds_;
    const Work work_;
    Tally& tally_;
    std::mutex mutex_;
    std::map<Place, int> seen_;
    std::set<Call> failed_;
    Call last_;
    bool may_retry_ = false;
};

void check_success(Work work) {
    int code = 0;
    const std::string earlier = std::exchange(last_failed, "");
    NOTE("the next run after a fault in %s", earlier.c_str());
    work(code);
    REQUIRE(equal(code, 0));
    last_failed = earlier;
}

}  // namespace

void sweep(Fault fault, int rounds, Work work, Tally& tally) {
    // A table may grow, or a fallback load its kernels, but only a leak does so every time.
    constexpr int repeats_of_a_leak = 8;
    Sweep sweep(fault, rounds, work, tally);
    int repeats = 0;
    for (Holdings before = holdings_at_rest(); sweep.run();) {
        check_success(work);
        // A worker that gets no core holds on to the tasks that others have done for it.
        if (repeats >= repeats_of_a_leak / 2) std::this_thread::sleep_for(100ms);
        const Holdings after = holdings_at_rest(), earlier = std::exchange(before, after);
        repeats = after.exceeds(earlier) ? repeats + 1 : 0;
        if (repeats == 0) continue;
        REQUIRE(Verdict(repeats < repeats_of_a_leak, "a fault in " + last_failed + " leaks: from " +
                                                         earlier.text() + " to " + after.text()));
        sweep.repeat_last_fault();
    }
}

void sweep_first_use(Fault fault, Work work, Tally& tally) {
    Sweep sweep(fault, 1, work, tally);
    sweep.is_relentless = true;
    while (sweep.run()) {
    }
}

const std::string& failed_function() { return last_failed; }

}  // namespace torture
