#include "teach/pseudocode.h"

#include "teach/describe.h"
#include "teach/explain.h"
#include "teach/words.h"
#include "text/number.h"

static bool tests_on_generate(const struct run *run) {
    const struct setup *setup = run_setup(run);
    return setup->options.goal_test == ASTAR_TEST_ON_GENERATE &&
           !setup_is_goal(setup, setup->start);
}

static enum message comparison(const struct astar_options *options) {
    if (!options->update) {
        return MSG_CODE_IF_NEW;
    }
    return options->reopen || !astar_uses_h(options->algorithm) ? MSG_CODE_IF_CHEAPER
                                                                : MSG_CODE_IF_OPEN_CHEAPER;
}

struct sentence code_line_text(const struct run *run, enum code_line line, enum language language) {
    const struct astar_options *options = &run_setup(run)->options;
    const enum message lines[CODE_LINE_COUNT] = {
        [CODE_WHILE] = MSG_CODE_WHILE,
        [CODE_SELECT] = algorithm_words(options->algorithm)->select,
        [CODE_GOAL_TEST] = tests_on_generate(run) ? MSG_NONE : MSG_CODE_GOAL_TEST,
        [CODE_CLOSE] = MSG_CODE_CLOSE,
        [CODE_FOR] = MSG_CODE_FOR,
        [CODE_OFFER] = MSG_CODE_OFFER,
        [CODE_COMPARE] = comparison(options),
        [CODE_OPEN] = MSG_CODE_OPEN,
        [CODE_EARLY_TEST] = tests_on_generate(run) ? MSG_CODE_EARLY_TEST : MSG_NONE,
        [CODE_NO_PATH] = MSG_CODE_NO_PATH,
    };
    return SAY(language, lines[line], {"formula", describe_formula(language, options).text});
}

/* Whether an event carries out a line. */
static bool has_line(const struct run *run, moment at, enum code_line line) {
    struct run_event event = run_event_at(run, at);
    bool is_neighbor = event.kind == ASTAR_NEIGHBOR;
    bool opens = is_neighbor && astar_opens(event.outcome);
    switch (line) {
    case CODE_WHILE:
    case CODE_SELECT:
        return event.kind == ASTAR_SELECT;
    case CODE_GOAL_TEST:
        return event.kind == ASTAR_GOAL_TEST && !tests_on_generate(run);
    case CODE_CLOSE:
        return event.kind == ASTAR_GOAL_TEST && event.result == ASTAR_RESULT_EXPANDED;
    case CODE_OPEN:
        return opens;
    case CODE_EARLY_TEST:
        return opens && tests_on_generate(run);
    case CODE_NO_PATH:
        return snapshot_status((struct snapshot){run, at}) == RUN_NO_PATH;
    default:
        return is_neighbor;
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
                      (beat.line == CODE_GOAL_TEST && has_line(run, beat.event, CODE_CLOSE)) ||
                      (beat.line == CODE_COMPARE && has_line(run, beat.event, CODE_OPEN));
    return (struct snapshot){run, is_pending ? beat.event - 1 : beat.event};
}

astar_node beat_neighbor(const struct run *run, struct beat beat) {
    bool is_about_neighbor = beat.event > 0 && beat.line >= CODE_FOR && beat.line < CODE_NO_PATH;
    return is_about_neighbor ? run_event_at(run, beat.event).values.node : ASTAR_NO_NODE;
}

static enum message beat_message(const struct run *run, enum code_line line,
                                 const struct run_event *event) {
    static const enum message plain[CODE_LINE_COUNT] = {
        [CODE_WHILE] = MSG_BEAT_WHILE,     [CODE_SELECT] = MSG_BEAT_SELECT,
        [CODE_CLOSE] = MSG_BEAT_CLOSE,     [CODE_FOR] = MSG_BEAT_FOR,
        [CODE_OFFER] = MSG_BEAT_OFFER,     [CODE_OPEN] = MSG_BEAT_OPEN,
        [CODE_NO_PATH] = MSG_BEAT_NO_PATH,
    };
    static const enum message comparisons[] = {
        [ASTAR_ADDED] = MSG_BEAT_NEW,         [ASTAR_KEPT] = MSG_BEAT_NO_CHEAPER,
        [ASTAR_UPDATED] = MSG_BEAT_CHEAPER,   [ASTAR_REOPENED] = MSG_BEAT_CHEAPER,
        [ASTAR_IGNORED] = MSG_BEAT_RULED_OUT,
    };
    if (line == CODE_GOAL_TEST || line == CODE_EARLY_TEST) {
        return run_is_goal(run, event->values.node) ? MSG_BEAT_GOAL : MSG_BEAT_NO_GOAL;
    }
    if (line == CODE_COMPARE && event->outcome != ASTAR_ADDED &&
        comparison(&run_setup(run)->options) == MSG_CODE_IF_NEW) {
        return MSG_BEAT_SEEN;
    }
    return line == CODE_COMPARE ? comparisons[event->outcome] : plain[line];
}

struct sentence beat_text(const struct run *run, struct beat beat, enum language language) {
    if (beat.event == 0) {
        return SAY(language, MSG_BEAT_START, NO_FILLS);
    }
    struct run_event event = run_event_at(run, beat.event);
    struct snapshot before = {run, beat.event - 1};
    astar_cost from = run_values(before.run, event.taken).g;
    astar_cost old = snapshot_inspect(before, event.values.node).g;
    int decimals = number_decimals((astar_cost[]){from, event.values.g, old}, 3);
    struct astar_info after =
        snapshot_inspect((struct snapshot){run, beat.event}, event.values.node);
    return SAY(language, beat_message(run, beat.line, &event),
               {"node", node_name(run_map(run), event.values.node).text},
               {"parent", node_name(run_map(run), run_values(run, event.taken).node).text},
               {"count", number_count(snapshot_counters(before).open).text},
               {"from", number_cost(from, decimals).text},
               {"cost", number_cost(event.move_cost, decimals).text},
               {"offer", number_cost(event.values.g, decimals).text},
               {"g", number_cost(old, decimals).text},
               {"f", explain_f(&run_setup(run)->options, after, decimals).text});
}
