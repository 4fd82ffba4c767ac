// Runs a grid: block after block, each thread on a fibre. Blocks, wavefronts and lanes take their
// turns in a changing order, so that a missing barrier shows.
#include "wavefronts.hpp"

#include <algorithm>
#include <csignal>
#include <random>

#include "device_work.hpp"
#include "fibre.hpp"

using namespace hip_double;

namespace {

// Dynamic shared memory is followed by so many bytes that must stay as they are.
constexpr size_t shared_guard_bytes = 512;
constexpr int half_wavefront = wavefront_size / 2;

enum class State { ready, in_exchange, at_barrier, ended };

struct Thread {
    Fibre fibre;
    Triple index;
    State state;
    // What it brings to the exchange or barrier at which it waits.
    int site, word;
};

Thread threads[most_threads];
Thread* running_thread;
const Launch* running_launch;
void* running_arguments[most_parameters];
// For each kind of exchange, since the halves of a wavefront may be in different ones.
Exchanged exchanged[int(Exchange::wave_barrier) + 1];
std::minstd_rand turns;

[[noreturn]] void kernel_fault(const std::string& what) {
    fault(what + " in " + running_launch->function.name + ", block " +
          std::to_string(hip_double_place.block.x) + ", near thread " +
          std::to_string(running_thread - threads));
}

// Names the kernel that crashes, while it is in scope.
class CrashReporter {
public:
    CrashReporter() {
        struct sigaction action = {};
        action.sa_handler = [](int number) {
            kernel_fault(number == SIGSEGV ? "an access to memory that the device cannot reach"
                                           : "a trap, a misaligned access or a bad index");
        };
        for (int number : numbers) sigaction(number, &action, &earlier_[number]);
    }
    ~CrashReporter() {
        for (int number : numbers) sigaction(number, &earlier_[number], nullptr);
    }

private:
    static constexpr int numbers[] = {SIGSEGV, SIGILL, SIGTRAP};
    struct sigaction earlier_[SIGSEGV + 1];
};

void wait_as(State state, int site, int word) {
    Thread& thread = *running_thread;
    thread.state = state;
    thread.site = site;
    thread.word = word;
    thread.fibre.suspend();
}

void thread_body() {
    for (;;) {
        running_launch->function.kernel->run(running_arguments);
        wait_as(State::ended, 0, 0);
    }
}

// Requires that all the lanes that have not ended wait at one place, and gives one of them.
const Thread* meeting_of(const Thread* lanes, int count, const char* otherwise) {
    const Thread* first = nullptr;
    for (const Thread* lane = lanes; lane < lanes + count; ++lane) {
        if (lane->state == State::ended) continue;
        if (!first) first = lane;
        if (lane->state != first->state || lane->site != first->site) kernel_fault(otherwise);
    }
    return first;
}

// A lane that is elsewhere spoils the ballot: a kernel cannot know whether the halves of its
// wavefront are in step.
void complete_exchange(int kind, const Thread* lanes, int count) {
    Exchanged& result = exchanged[kind];
    result.ballot = 0;
    for (int lane = 0; lane < wavefront_size; ++lane) {
        const bool exists = lane < count && lanes[lane].state != State::ended;
        const bool takes_part =
            exists && lanes[lane].state == State::in_exchange && lanes[lane].site == kind;
        result.words[lane] = takes_part ? lanes[lane].word : ~0;
        result.ballot |= uint64_t(exists && result.words[lane] != 0) << lane;
    }
}

// Completes the exchanges in which lanes wait, and says whether there were any.
bool complete_exchanges(Thread* lanes, int count) {
    int completed = -1;
    for (int first = 0; first < count; first += half_wavefront) {
        const Thread* waiting = meeting_of(lanes + first, std::min(half_wavefront, count - first),
                                           "lanes of half a wavefront wait at different places");
        if (!waiting || waiting->state != State::in_exchange || waiting->site == completed)
            continue;
        completed = waiting->site;
        complete_exchange(completed, lanes, count);
    }
    for (Thread* lane = lanes; lane < lanes + count; ++lane) {
        if (lane->state == State::in_exchange) lane->state = State::ready;
    }
    return completed >= 0;
}

// Runs a wavefront to its next barrier, or to its end.
void run_wavefront(Thread* lanes, int count) {
    do {
        const int scramble = turns() / 256 % wavefront_size;
        for (int turn = 0; turn < wavefront_size; ++turn) {
            const int lane = turn ^ scramble;
            if (lane >= count || lanes[lane].state != State::ready) continue;
            running_thread = lanes + lane;
            hip_double_place.thread = running_thread->index;
            hip_double_place.lane = lane;
            running_thread->fibre.resume(thread_body);
        }
    } while (complete_exchanges(lanes, count));
    // The hardware counts wavefronts at a barrier, not threads.
    meeting_of(lanes, count, "the halves of a wavefront reach different barriers");
}

void run_threads(int count) {
    std::vector<int> firsts;
    for (int first = 0; first < count; first += wavefront_size) firsts.push_back(first);
    for (int thread = 0; thread < count; ++thread) threads[thread].state = State::ready;
    for (bool any_waited = true; any_waited;) {
        std::shuffle(firsts.begin(), firsts.end(), turns);
        for (int first : firsts) {
            run_wavefront(threads + first, std::min(wavefront_size, count - first));
        }
        any_waited = false;
        for (Thread* thread = threads; thread < threads + count; ++thread) {
            if (thread->state != State::at_barrier) continue;
            thread->state = State::ready;
            any_waited = true;
        }
    }
}

void run_block(const Launch& launch, int thread_count) {
    std::fill(launch.function.shared_start, launch.function.shared_end, '\xff');
    char* const guard = hip_double_dynamic_shared + launch.dynamic_shared_bytes;
    std::fill(hip_double_dynamic_shared, guard + shared_guard_bytes, '\xff');
    run_threads(thread_count);
    if (std::count(guard, guard + shared_guard_bytes, '\xff') != shared_guard_bytes) {
        kernel_fault("a write beyond the dynamic shared memory");
    }
}

size_t volume(Triple size) { return size_t(size.x) * size.y * size.z; }

Triple index_in(Triple size, size_t number) {
    return {unsigned(number % size.x), unsigned(number / size.x % size.y),
            unsigned(number / size.x / size.y)};
}

}  // namespace

Place hip_double_place;
alignas(256) char hip_double_dynamic_shared[most_shared_bytes + shared_guard_bytes];

const Exchanged* hip_double_exchange(Exchange kind, int word) {
    wait_as(State::in_exchange, int(kind), word);
    return &exchanged[int(kind)];
}

void hip_double_barrier(int site) { wait_as(State::at_barrier, site, 0); }

void hip_double::run_grid(Launch launch) {
    const CrashReporter reporter;
    running_launch = &launch;
    for (size_t i = 0; i < launch.arguments.size(); ++i) {
        running_arguments[i] = launch.arguments[i].data();
    }
    hip_double_place.grid_size = launch.grid_size;
    hip_double_place.block_size = launch.block_size;
    const size_t blocks = volume(launch.grid_size), thread_count = volume(launch.block_size);
    for (size_t i = 0; i < thread_count; ++i) threads[i].index = index_in(launch.block_size, i);
    const bool is_backwards = turns() / 256 % 2;
    for (size_t i = 0; i < blocks; ++i) {
        hip_double_place.block = index_in(launch.grid_size, is_backwards ? blocks - 1 - i : i);
        run_block(launch, thread_count);
    }
}
