/* Thousands of seeded keys, clicks and resizes, sent to the real program on a pseudo-terminal. */
#include "../support/unit.h"

#include "base/clock.h"
#include "base/random.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

static const double patience = 60;

/* No slash, so that a random file name stays inside the scratch folder. */
static const char *const keys[] = {
    "\033OA",  "\033OB",  "\033OC",    "\033OC",     "\033OD",   "\033[5~", "\033[6~",
    "\033[1~", "\033[4~", "\033[1;2C", "\033[99;7~", "\033\033", "\r",      "\r",
    "\r",      "\t",      "\177",      "台",         "ｎ",
};
static const char letters[] = " <>+-[]{}#.?0123456789GHJKLabcdefghimnnoprstuvwxy";

struct session {
    const char *const *arguments;
    const char *folder;
    struct winsize size;
    int master;
    int slave; /* kept open to see how much input is still unread */
    pid_t child;
};

static void start(struct session *session) {
    session->master = posix_openpt(O_RDWR | O_NOCTTY);
    assert_true(session->master >= 0 && grantpt(session->master) == 0 &&
                unlockpt(session->master) == 0);
    const char *name = ptsname(session->master);
    session->slave = open(name, O_RDWR | O_NOCTTY);
    ioctl(session->master, TIOCSWINSZ, &session->size);
    session->child = fork();
    if (session->child == 0) {
        setsid();
        int terminal = open(name, O_RDWR);
        dup2(terminal, STDIN_FILENO);
        dup2(terminal, STDOUT_FILENO);
        close(session->master);
        setenv("TERM", "xterm-256color", 1);
        setenv("LC_ALL", "C.UTF-8", 1);
        setenv("XDG_STATE_HOME", "/dev/null", 1); /* so that no finished lesson is noted */
        const char *program = getenv("ASTAR");
        if (program != NULL && chdir(session->folder) == 0) {
            execv(program, (char *const *)session->arguments);
        }
        _exit(127);
    }
    /* Until the program draws, the terminal would still hold input back for a whole line. */
    assert_int_equal(poll(&(struct pollfd){session->master, POLLIN, 0}, 1, (int)patience * 1000),
                     1);
}

/* Discards output for a moment. True if the program has ended, which it must have done cleanly. */
static bool has_ended(struct session *session) {
    char output[1 << 14];
    while (poll(&(struct pollfd){session->master, POLLIN, 0}, 1, 1) > 0 &&
           read(session->master, output, sizeof output) == sizeof output) {
    }
    int status = 0;
    if (waitpid(session->child, &status, WNOHANG) == 0) {
        return false;
    }
    assert_int_equal(status, 0);
    close(session->master);
    close(session->slave);
    return true;
}

/* Returns once the program has read it. False if the program quit. */
static bool send_text(struct session *session, const char *text) {
    assert_int_equal(write(session->master, text, strlen(text)), strlen(text));
    double deadline = clock_now() + patience;
    for (int unread = 1; unread > 0; ioctl(session->slave, FIONREAD, &unread)) {
        assert_true(clock_now() < deadline);
        if (has_ended(session)) {
            return false;
        }
    }
    return true;
}

static void resize(struct session *session, struct random *random) {
    bool is_tiny = random_between(random, 0, 3) == 0;
    session->size.ws_col =
        (unsigned short)random_between(random, is_tiny ? 1 : 58, is_tiny ? 2 : 130);
    session->size.ws_row =
        (unsigned short)random_between(random, is_tiny ? 1 : 17, is_tiny ? 2 : 40);
    ioctl(session->master, TIOCSWINSZ, &session->size);
}

static bool send_something(struct session *session, struct random *random) {
    static const int buttons[] = {0, 0, 0, 32, 32, 64, 65, 2};
    char text[64] = "";
    int kind = random_between(random, 0, 99);
    if (kind < 3 || (session->size.ws_col < 3 && kind < 30)) {
        resize(session, random);
    } else if (kind < 20) {
        int button = buttons[random_between(random, 0, COUNT_OF(buttons) - 1)];
        int x = random_between(random, 1, session->size.ws_col + 1);
        int y = random_between(random, 1, session->size.ws_row + 1);
        snprintf(text, sizeof text, "\033[<%d;%d;%dM", button, x, y);
        /* A capital M presses the button, and a small one lets it go. */
        if (button == 0 && kind < 9) {
            text[strlen(text) - 1] = 'm';
        }
    } else if (kind < 55) {
        snprintf(text, sizeof text, "%s", keys[random_between(random, 0, COUNT_OF(keys) - 1)]);
    } else {
        text[0] = letters[random_between(random, 0, sizeof letters - 2)];
    }
    return send_text(session, text);
}

static void remove_folder(const char *folder) {
    pid_t child = fork();
    if (child == 0) {
        execlp("rm", "rm", "-r", folder, (char *)NULL);
        _exit(127);
    }
    waitpid(child, NULL, 0);
}

/* MONKEY_SEED adds to every seed, for a longer hunt by hand. */
static void pester(uint64_t seed, const char *const *arguments) {
    char folder[] = "/tmp/astar-monkey-XXXXXX";
    const char *offset = getenv("MONKEY_SEED");
    struct random random = {seed + (offset != NULL ? strtoull(offset, NULL, 10) : 0)};
    struct session session = {arguments, mkdtemp(folder), {.ws_row = 24, .ws_col = 80}, 0, 0, 0};
    start(&session);
    for (int event = 0; event < 800; event++) {
        if (!send_something(&session, &random)) {
            start(&session);
        }
    }
    double deadline = clock_now() + patience;
    while (send_text(&session, "\033\033qy")) {
        assert_true(clock_now() < deadline);
    }
    remove_folder(folder);
}

TEST(a_grid_survives) {
    pester(1, (const char *[]){"astar", "castle", NULL});
}

TEST(a_graph_survives) {
    pester(2, (const char *[]){"astar", "reopen", "--theme", "mono", "--ascii", NULL});
}

TEST(a_lesson_survives) {
    pester(3, (const char *[]){"astar", "lesson", "1", "--lang", "zh-TW", NULL});
}

TEST(the_start_screen_survives) {
    pester(4, (const char *[]){"astar", NULL});
}

TEST(a_tree_search_survives) {
    pester(5, (const char *[]){"astar", "romania", "--show", "tree", "--run", "idastar", "--run",
                               "dfs repeats=allow max-steps=2000", NULL});
}

TEST(a_puzzle_survives) {
    pester(6, (const char *[]){"astar", "nilsson", "--max-steps", "3000", NULL});
    pester(7, (const char *[]){"astar", "fifteen", "--view", "step", "--max-steps", "3000", NULL});
}

TEST(a_search_with_no_goal_survives) {
    pester(8, (const char *[]){"astar", "one-way", "--goal", "none", NULL});
    pester(9, (const char *[]){"astar", "swamp", "--goal", "none", NULL});
    pester(10, (const char *[]){"astar", "nilsson", "--goal", "none", "--max-steps", "3000", NULL});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_grid_survives),
        cmocka_unit_test(a_graph_survives),
        cmocka_unit_test(a_lesson_survives),
        cmocka_unit_test(the_start_screen_survives),
        cmocka_unit_test(a_tree_search_survives),
        cmocka_unit_test(a_puzzle_survives),
        cmocka_unit_test(a_search_with_no_goal_survives),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
