#include "cli/sqlreview/arguments.h"
#include "cli/sqlreview/heap.h"

#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>

typedef struct {
    const Arguments *arguments;
    ExitCode code;
} Run;

static void *run_verb(void *state) {
    Run *run = state;
    run->code = run->arguments->verb->run(run->arguments);
    return NULL;
}

static const size_t stack_size = (size_t)DEFAULT_NESTING_LIMIT * STACK_BYTES_PER_LEVEL;

static bool deepen_own_stack(void) {
    struct rlimit limit;
    if (getrlimit(RLIMIT_STACK, &limit) != 0)
        return false;
    return limit.rlim_cur >= stack_size || setrlimit(RLIMIT_STACK, &(struct rlimit){stack_size, limit.rlim_max}) == 0;
}

// The stack must hold the nesting limit. Where the shell forbids that, another thread has it. That is the second
// choice, as in a process with threads each allocation takes a lock.
static ExitCode run_with_deep_stack(const Arguments *arguments) {
    tune_heap();
    if (deepen_own_stack())
        return arguments->verb->run(arguments);
    Run run = {.arguments = arguments};
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, stack_size);
    pthread_t thread;
    int failure = pthread_create(&thread, &attributes, run_verb, &run);
    pthread_attr_destroy(&attributes);
    if (failure) {
        complain("cannot start a thread: %s", strerror(failure));
        return EXIT_NOT_REVIEWED;
    }
    pthread_join(thread, NULL);
    return run.code;
}

static ExitCode run_command(const Arguments *arguments) {
    if (arguments->verb && !arguments->help && !arguments->version)
        return run_with_deep_stack(arguments);
    Buffer out = {0};
    if (arguments->version)
        buffer_add_string(&out, "sqlreview " SQLREVIEW_VERSION "\n");
    else
        add_help(&out, arguments->verb);
    if (arguments->help || arguments->version)
        return output_finish(&out, EXIT_PASSED);
    fputs(buffer_text(&out).bytes, stderr);
    buffer_free(&out);
    return EXIT_NOT_REVIEWED;
}

int main(int count, char **words) {
    signal(SIGPIPE, SIG_IGN);
    Arguments arguments = {0};
    ExitCode code = count > 0 && read_arguments(words + 1, &arguments) ? run_command(&arguments) : EXIT_NOT_REVIEWED;
    arguments_free(&arguments);
    return (int)code;
}
