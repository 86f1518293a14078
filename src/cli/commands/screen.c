/* astar, astar MAP, astar lesson and astar watch: the commands that open the screen. */
#include "cli/input.h"
#include "cli/output.h"
#include "cli/runs.h"
#include "exercises/programs/watch.h"
#include "tui/tui.h"

static const char *const themes[] = {"dark", "light", "mono", NULL};
static const char *const pictures[] = {"map", "tree", NULL};
static const char *const views[] = {"compare", "step", NULL};

static const struct flag look_flags[] = {
    {"theme", "NAME", MSG_FLAG_THEME, themes},
    {"marks", NULL, MSG_FLAG_MARKS, NULL},
    {"ascii", NULL, MSG_FLAG_ASCII, NULL},
    {0},
};

static struct launch launch_from(const struct invocation *invocation) {
    struct launch launch = {
        .load = input_options(invocation),
        .view = flag_is(invocation, "view", "step") ? VIEW_STEP : VIEW_COMPARE,
        .shows_tree = flag_is(invocation, "show", "tree"),
        .language = invocation->language,
        .theme = flag_choice(invocation, "theme", themes, THEME_FROM_ENVIRONMENT),
        .is_ascii = flag_given(invocation, "ascii"),
        .wants_marks = flag_given(invocation, "marks"),
    };

    launch.load.tell_states = NULL; /* which would write over the screen */
    return launch;
}

/* The lineup borrows the replay's recordings. */
static bool lineup_from_answer(const struct invocation *invocation, const struct problem *problem,
                               struct reenactment *replay, struct lineup *lineup,
                               struct diagnostic *error) {
    if (problem->map == NULL || flag_given(invocation, "run")) {
        return FAIL(error, NOWHERE, MSG_REPLAY_NEEDS_MAP, NO_FILLS);
    }
    struct source answer;
    bool is_read = source_read(flag_value(invocation, "replay"), flag_value(invocation, "encoding"),
                               &answer, error) &&
                   reenact(problem, &answer, invocation->language, replay, error);
    source_free(&answer);
    *lineup = (struct lineup){.recordings = {&replay->students, &replay->right}, .count = 2};
    return is_read;
}

static enum exit_status run_screen(const struct invocation *invocation) {
    struct launch launch = launch_from(invocation);
    struct problem problem = problem_empty();
    if (invocation->operands.count > 0) {
        if (!input_load(invocation, &problem)) {
            return EXIT_TROUBLE;
        }
        launch.problem = &problem;
        /* The three usual runs would hide the one that was asked for, and its tree needs the room.
         */
        bool is_about_one = launch.shows_tree ||
                            settings_find(&invocation->settings, OPTION_ALGORITHM) != NULL ||
                            problem.setup.options.algorithm > ASTAR_BFS;
        if (is_about_one && !flag_given(invocation, "view") && !flag_given(invocation, "run") &&
            !flag_given(invocation, "replay")) {
            launch.view = VIEW_STEP;
        }
    }
    struct lineup lineup = {0};
    struct reenactment replay = {0};
    struct diagnostic error;
    bool is_replay = flag_given(invocation, "replay");
    launch.lineup = is_replay || flag_given(invocation, "run") ? &lineup : NULL;
    bool has_run = (is_replay ? lineup_from_answer(invocation, &problem, &replay, &lineup, &error)
                              : lineup_from_flags(invocation, &lineup, &error)) &&
                   tui_run(&launch, &error);
    lineup_free(&lineup);
    reenactment_free(&replay);
    problem_free(&problem);
    return has_run ? EXIT_YES : output_error(invocation, &error);
}

static const struct flag view_flags[] = {
    {"view", "NAME", MSG_FLAG_VIEW, views},
    {"show", "WHAT", MSG_FLAG_SHOW, pictures},
    {"replay", "FILE", MSG_FLAG_REPLAY, NULL},
    {0},
};

const struct command screen_command = {
    .name = "",
    .operands = "[MAP]",
    .summary = MSG_COMMAND_SCREEN,
    .examples = "astar\n"
                "astar romania\n"
                "astar romania --replay answer.txt\n"
                "astar trap --view step --moves 8\n"
                "astar trap --run 'astar heuristic=zero' --run 'astar weight=2'",
    .flags = {view_flags, run_flags, look_flags, input_flags},
    .takes_search_options = true,
    .run = run_screen,
};

static enum exit_status run_lesson(const struct invocation *invocation) {
    struct launch launch = launch_from(invocation);
    struct lesson lesson;
    struct diagnostic error;
    launch.lesson = &lesson;
    bool has_run = lesson_load(invocation->operands.items[0], launch.load.encoding,
                               invocation->language, &lesson, &error) &&
                   tui_run(&launch, &error);
    lesson_free(&lesson);
    return has_run ? EXIT_YES : output_error(invocation, &error);
}

static const struct flag lesson_flags[] = {
    {"encoding", "NAME", MSG_FLAG_ENCODING, NULL},
    {0},
};

const struct command lesson_command = {
    .name = "lesson",
    .operands = "NAME-OR-FILE",
    .summary = MSG_COMMAND_LESSON,
    .examples = "astar lesson 1\n"
                "astar lesson romania --lang zh-TW\n"
                "astar lesson week3.md",
    .flags = {look_flags, lesson_flags},
    .takes_search_options = true,
    .run = run_lesson,
};

static enum exit_status run_watch(const struct invocation *invocation) {
    struct launch launch = launch_from(invocation);
    struct problem problem = problem_empty();
    struct reenactment runs = {0};
    struct lineup lineup = {.recordings = {&runs.students, &runs.right}, .count = 2};
    struct diagnostic error;
    launch.problem = &problem;
    launch.lineup = &lineup;
    launch.load.executed = invocation->operands.items[0];
    bool has_run = watch_python(invocation->operands.items[0], flag_value(invocation, "function"),
                                invocation->language, &problem, &runs, &error) &&
                   tui_run(&launch, &error);
    lineup_free(&lineup);
    reenactment_free(&runs);
    problem_free(&problem);
    return has_run ? EXIT_YES : output_error(invocation, &error);
}

static const struct flag watch_flags[] = {
    {"function", "NAME", MSG_TEST_FLAG_FUNCTION, NULL},
    {0},
};

const struct command watch_command = {
    .name = "watch",
    .operands = "FILE.py",
    .summary = MSG_COMMAND_WATCH,
    .examples = "astar watch hw.py\n"
                "astar watch hw.py --function informed_search",
    .flags = {watch_flags, look_flags},
    .run = run_watch,
};
