#include "cli/destination.h"

#include "base/file.h"
#include "cli/output.h"
#include "formats/write.h"

#include <string.h>

const struct flag destination_flags[] = {
    {"out", "FILE", MSG_FLAG_OUT, NULL},
    {"force", NULL, MSG_FLAG_FORCE, NULL},
    {0},
};

bool destination_is_free(const struct invocation *invocation, const char *path,
                         struct diagnostic *error) {
    return !file_exists(path) || flag_value(invocation, "force") != NULL ||
           FAIL(error, ((struct place){path, 0}), MSG_FILE_EXISTS, NO_FILLS);
}

enum exit_status destination_write(const struct invocation *invocation, struct buffer *contents) {
    const char *path = flag_value(invocation, "out");
    if (path == NULL || strcmp(path, "-") == 0) {
        output_flush(contents);
        return EXIT_YES;
    }
    struct diagnostic error;
    bool is_saved =
        destination_is_free(invocation, path, &error) && save_file(path, contents, &error);
    return is_saved ? EXIT_YES : output_error(invocation, &error);
}

enum exit_status destination_write_problem(const struct invocation *invocation,
                                           const struct problem *problem) {
    struct buffer contents = {0};
    struct diagnostic error;
    enum exit_status status = problem_write(problem, &contents, &error)
                                  ? destination_write(invocation, &contents)
                                  : output_error(invocation, &error);
    ARRAY_FREE(&contents);
    return status;
}
