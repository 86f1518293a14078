#include "teach/pseudocode.h"

#include "teach/describe.h"
#include "teach/explain.h"
#include "teach/tellers.h"
#include "teach/words.h"
#include "text/number.h"

static bool tests_on_generate(const struct run *run) {
    const struct setup *setup = run_setup(run);
    return setup->options.goal_test == ASTAR_TEST_ON_GENERATE && setup->goal_count > 0 &&
           !setup_is_goal(setup, setup->start);
}

static enum message code_message(const struct run *run, enum code_line line) {
    static const enum message offers[] = {MSG_CODE_OFFER, MSG_CODE_OFFER_LAST_EDGE,
                                          MSG_CODE_OFFER_FROM_F, MSG_CODE_OFFER};
    const struct astar_options *options = &run_setup(run)->options;
    const struct algorithm_words *words = algorithm_words(options->algorithm);
    const struct cutoff_words *cutoff = cutoff_words(options);
    bool has_goal = run_setup(run)->goal_count > 0;
    const enum message lines[CODE_LINE_COUNT] = {
        [CODE_WHILE] = MSG_CODE_WHILE,
        [CODE_SELECT] = words->select,
        [CODE_DROP] = options->repeats == ASTAR_SKIP_CLOSED ? MSG_CODE_STALE : cutoff->code_before,
        [CODE_LIMIT] = cutoff->code_after,
        [CODE_CLOSE] = astar_is_tree_search(options) ? MSG_CODE_NO_CLOSE : MSG_CODE_CLOSE,
        [CODE_FOR] = MSG_CODE_FOR,
        [CODE_OFFER] = offers[options->mistake],
        [CODE_COMPARE] = repeat_words(options)->code,
        [CODE_OPEN] = options->mistake == ASTAR_OLD_PRIORITY ? MSG_CODE_OPEN_OLD_F
                                                             : words->entries->code_open,
        [CODE_EARLY_TEST] = tests_on_generate(run) ? MSG_CODE_EARLY_TEST : MSG_NONE,
        [CODE_DEEPEN] = cutoff->code_deepen,
        [CODE_NO_PATH] = has_goal ? MSG_CODE_NO_PATH : MSG_CODE_DONE,
    };
    if (line == CODE_GOAL_TEST && (tests_on_generate(run) || !has_goal)) {
        return MSG_NONE;
    }
    enum message own = step_teller(options)->lines[line];
    return own != MSG_NONE ? own : lines[line];
}

struct sentence code_line_text(const struct run *run, enum code_line line, enum language language) {
    return SAY(language, code_message(run, line),
               {"formula", describe_formula(language, &run_setup(run)->options).text});
}

size_t code_line_count(const struct run *run) {
    size_t count = 0;
    for (enum code_line line = 0; line < CODE_LINE_COUNT; line++) {
        count += code_message(run, line) != MSG_NONE;
    }
    return count;
}

/* The line on which the tests of a taken entry end. */
static enum code_line deciding_line(const struct run *run, enum astar_result result) {
    if (result == ASTAR_RESULT_EXPANDED || result == ASTAR_RESULT_GOAL) {
        return result == ASTAR_RESULT_GOAL ? CODE_GOAL_TEST : CODE_CLOSE;
    }
    return code_message(run, CODE_DROP) != MSG_NONE ? CODE_DROP : CODE_LIMIT;
}

/* Whether an event carries out a line. */
static bool has_line(const struct run *run, moment at, enum code_line line) {
    struct run_event event = run_event_at(run, at);
    enum run_status status = snapshot_status((struct snapshot){run, at});
    if (code_message(run, line) == MSG_NONE) {
        return false;
    }
    if (line == CODE_NO_PATH) {
        return status == RUN_CUTOFF || status == RUN_DONE ||
               sides_have_run_dry((struct snapshot){run, at});
    }
    if (line == CODE_SETTLE) {
        return event.kind != ASTAR_SELECT && at == run_end_of_step(run, run_step_at(run, at)) &&
               !sides_have_run_dry((struct snapshot){run, at});
    }
    switch (event.kind) {
    case ASTAR_SELECT:
        return line <= CODE_SELECT;
    case ASTAR_GOAL_TEST:
        return line > CODE_SELECT && line <= deciding_line(run, event.result);
    case ASTAR_NEIGHBOR:
        return line >= CODE_FOR &&
               line <= (astar_opens(event.outcome) ? CODE_EARLY_TEST : CODE_COMPARE);
    default:
        return line == CODE_DEEPEN;
    }
}

struct beat beat_at(struct snapshot now) {
    struct beat beat = {now.at, CODE_NO_PATH};
    while (beat.line > CODE_WHILE && (now.at == 0 || !has_line(now.run, now.at, beat.line))) {
        beat.line--;
    }
    return beat;
}

bool beat_forward(const struct run *run, struct beat *beat) {
    struct beat next = *beat;
    do {
        if (next.event == 0 || next.line == CODE_NO_PATH) {
            next = (struct beat){next.event + 1, CODE_WHILE};
        } else {
            next.line++;
        }
        if (next.event > run_end_of_step(run, SIZE_MAX)) {
            return false;
        }
    } while (!has_line(run, next.event, next.line));
    *beat = next;
    return true;
}

bool beat_back(const struct run *run, struct beat *beat) {
    if (beat->event == 0) {
        return false;
    }
    while (beat->line > CODE_WHILE) {
        if (has_line(run, beat->event, --beat->line)) {
            return true;
        }
    }
    *beat = beat_at((struct snapshot){run, beat->event - 1});
    return true;
}

struct snapshot beat_snapshot(const struct run *run, struct beat beat) {
    if (beat.event == 0) {
        return (struct snapshot){run, 0};
    }
    /* An event takes effect on the line that changes something, or on its test if none does. */
    bool is_pending = beat.line == CODE_WHILE || beat.line == CODE_FOR || beat.line == CODE_OFFER ||
                      (beat.line > CODE_SELECT && beat.line < CODE_CLOSE &&
                       beat.line < deciding_line(run, run_event_at(run, beat.event).result)) ||
                      (beat.line == CODE_COMPARE && has_line(run, beat.event, CODE_OPEN));
    return (struct snapshot){run, is_pending ? beat.event - 1 : beat.event};
}

astar_node beat_neighbor(const struct run *run, struct beat beat) {
    bool is_about_neighbor = beat.event > 0 && beat.line >= CODE_FOR && beat.line < CODE_DEEPEN;
    return is_about_neighbor ? run_event_at(run, beat.event).values.node : ASTAR_NO_NODE;
}

static enum message comparison_beat(const struct astar_options *options,
                                    enum astar_outcome outcome) {
    const enum message comparisons[] = {
        [ASTAR_ADDED] = repeat_words(options)->passed,
        [ASTAR_KEPT] = options->update ? MSG_BEAT_NO_CHEAPER : MSG_BEAT_SEEN,
        [ASTAR_UPDATED] = MSG_BEAT_CHEAPER,
        [ASTAR_REOPENED] = MSG_BEAT_CHEAPER,
        [ASTAR_IGNORED] = options->update ? MSG_BEAT_RULED_OUT : MSG_BEAT_SEEN,
        [ASTAR_SKIPPED] = MSG_BEAT_SKIPPED,
    };
    return comparisons[outcome];
}

static enum message beat_message(const struct run *run, enum code_line line,
                                 const struct run_event *event) {
    const struct astar_options *options = &run_setup(run)->options;
    const struct entry_words *words = algorithm_words(options->algorithm)->entries;
    enum message goal = run_is_goal(run, event->values.node) ? MSG_BEAT_GOAL : MSG_BEAT_NO_GOAL;
    enum message none = run_result(run) == RUN_CUTOFF ? MSG_BEAT_NONE_FOUND : MSG_BEAT_NO_PATH;
    const enum message beats[CODE_LINE_COUNT] = {
        [CODE_WHILE] = MSG_BEAT_WHILE,
        [CODE_SELECT] = words->is_n,
        [CODE_GOAL_TEST] = goal,
        [CODE_CLOSE] = astar_is_tree_search(options) ? MSG_BEAT_NO_CLOSE : MSG_BEAT_CLOSE,
        [CODE_FOR] = MSG_BEAT_FOR,
        [CODE_OFFER] = MSG_BEAT_OFFER,
        [CODE_COMPARE] = comparison_beat(options, event->outcome),
        [CODE_OPEN] = words->is_open,
        [CODE_EARLY_TEST] = goal,
        [CODE_NO_PATH] = run_result(run) == RUN_DONE ? MSG_BEAT_DONE : none,
    };
    enum message own = step_teller(options)->beats[line];
    return own != MSG_NONE ? own : beats[line];
}

/* What a line that may drop the taken entry comes to. */
static struct sentence drop_words(enum language language, struct snapshot after,
                                  const struct run_event *event, enum code_line line) {
    const struct astar_options *options = &run_setup(after.run)->options;
    if (line == deciding_line(after.run, event->result)) {
        return explain_drop(language, after, event->taken);
    }
    enum message spared = astar_cuts_off(options) ? cutoff_words(options)->spared : MSG_BEAT_FRESH;
    return explain_entry(language, after, spared, event->values, 0);
}

struct sentence beat_text(const struct run *run, struct beat beat, enum language language) {
    if (beat.event == 0) {
        return SAY(language, MSG_BEAT_START, NO_FILLS);
    }
    const struct astar_options *options = &run_setup(run)->options;
    struct run_event event = run_event_at(run, beat.event);
    struct snapshot before = {run, beat.event - 1};
    struct snapshot after = {run, beat.event};
    if (step_teller(options)->worked_beats[beat.line] != NULL) {
        return step_teller(options)->worked_beats[beat.line](language, after);
    }
    if (beat.line == CODE_DROP || beat.line == CODE_LIMIT) {
        return drop_words(language, after, &event, beat.line);
    }
    if (beat.line == CODE_DEEPEN) {
        return explain_deepening(language, after);
    }
    astar_cost from = run_offer_base(run, &event);
    astar_cost old = snapshot_inspect(before, event.values.node).g;
    int decimals = number_decimals((astar_cost[]){from, event.values.g, old}, 3);
    return SAY(language, beat_message(run, beat.line, &event),
               {"node", node_name(run_map(run), event.values.node).text},
               {"parent", node_name(run_map(run), run_values(run, event.taken).node).text},
               {"count", number_count(snapshot_counters(before).open).text},
               {"from", number_cost(from, decimals).text},
               {"cost", number_cost(event.move_cost, decimals).text},
               {"offer", number_cost(event.values.g, decimals).text},
               {"g", number_cost(old, decimals).text},
               {"h", number_cost(event.values.h, decimals).text},
               {"depth", number_count(event.values.depth).text},
               {"reason", message_text(language, repeat_words(options)->skipped)},
               {"f", explain_f(options, event.values, decimals).text});
}
