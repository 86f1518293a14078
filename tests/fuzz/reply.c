/* Any bytes as a program's output: read, judged, diagnosed and put into words. */
#include "targets.h"

#include "exercises/programs/advice.h"
#include "exercises/programs/suite.h"

#include <unistr.h>

static void require_valid(const struct buffer *text) {
    REQUIRE(u8_check((const uint8_t *)buffer_text(text), text->count) == NULL);
}

static bool try_on(enum astar_kind kind, const char *bytes, size_t length) {
    /* The length picks the algorithm, so that an input stays a plain file. */
    struct assignment assignment = {kind, (enum astar_algorithm)(length % ASTAR_BEAM), .moves = 8};
    struct suite suite = suite_make(&assignment);
    struct process process = {.end = PROCESS_EXITED};
    buffer_add_span(&process.output, length > 0 ? bytes : "", length);
    struct trial trial = trial_judge(suite.items[1], process, (struct manner){0});
    suite.items[1] = problem_empty();
    require_valid(&trial.reply.takes);
    require_valid(&trial.reply.ending);

    struct diagnoses diagnoses = diagnoses_find(&(struct trials){&trial, 1, 1});
    REQUIRE((diagnoses.count == 0) == (trial.finding == FINDING_NONE));
    for (size_t i = 0; i < diagnoses.count * LANGUAGE_COUNT; i++) {
        struct diagnosis diagnosis = diagnoses.items[i / LANGUAGE_COUNT];
        enum language language = (enum language)(i % LANGUAGE_COUNT);
        struct buffer words = {0};
        REQUIRE(diagnosis_shows_in(diagnosis, &trial));
        advice_write_fault(language, diagnosis, &trial, &words);
        REQUIRE(words.count > 0);
        advice_write_cause(language, &diagnoses, i / LANGUAGE_COUNT, &trial, &words);
        require_valid(&words);
        ARRAY_FREE(&words);
    }
    bool is_answered = trial_is_answered(&trial);
    ARRAY_FREE(&diagnoses);
    trial_free(&trial);
    suite_free(&suite);
    return is_answered;
}

bool try_reply(const char *bytes, size_t length) {
    bool suits_graph = try_on(ASTAR_GRAPH, bytes, length);
    return try_on(ASTAR_GRID, bytes, length) || suits_graph;
}
