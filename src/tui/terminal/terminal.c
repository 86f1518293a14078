#include "tui/terminal/terminal.h"

#include "base/memory.h"
#include "base/minmax.h"
#include "tui/terminal/signals.h"
#include "tui/terminal/theme.h"

#include <langinfo.h>
#include <locale.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum {
    LARGEST_SIDE = 1000,
    /* Input that is always ready, and never holds anything, is at its end. */
    MOST_EMPTY_READS = 1000
};

struct terminal {
    SCREEN *screen;
    FILE *keys;
    struct inks inks;
    struct canvas shown; /* what curses has been given */
    bool has_unicode;
    bool is_pasting;
    bool has_ended;
    int ending_signal;
    int empty_reads;
};

static bool environment_names_utf8(void) {
    static const char *const variables[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    for (size_t i = 0; i < COUNT_OF(variables); i++) {
        const char *value = getenv(variables[i]);
        if (value != NULL && value[0] != '\0') {
            return strstr(value, "UTF-8") != NULL || strstr(value, "utf8") != NULL;
        }
    }
    return false;
}

/* LC_CTYPE alone, since one bad variable would fail LC_ALL. zh_TW.UTF-8 need not be installed. */
static bool start_locale(void) {
    if (setlocale(LC_CTYPE, "") == NULL && environment_names_utf8()) {
        setlocale(LC_CTYPE, "C.UTF-8");
    }
    return strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}

static void restore(void) {
    input_set_modes(false);
    endwin();
}

void tui_abandon(void) {
    if (stdscr != NULL && !isendwin()) {
        restore();
    }
}

static bool start_curses(struct terminal *terminal, struct diagnostic *error) {
    /* Exported sizes would make curses ignore every resize. */
    unsetenv("LINES");
    unsetenv("COLUMNS");
    const char *type = getenv("TERM");
    signals_catch(true);
    terminal->screen = newterm(NULL, stdout, terminal->keys);
    if (terminal->screen == NULL || tigetstr("cup") == NULL) {
        return FAIL(error, NOWHERE, MSG_TERMINAL_UNFIT, {"term", type != NULL ? type : ""});
    }
    input_start(fileno(terminal->keys));
    curs_set(0);
    leaveok(stdscr, TRUE);
    input_set_modes(true);
    return true;
}

struct terminal *terminal_open(enum theme theme, struct canvas *canvas, struct diagnostic *error) {
    /* Standard input may have held the map. */
    FILE *keys = isatty(STDIN_FILENO) ? stdin : fopen("/dev/tty", "r");
    struct terminal *terminal = memory_new(1, sizeof *terminal);
    terminal->keys = keys;
    terminal->has_unicode = start_locale();
    bool is_started = keys != NULL && isatty(STDOUT_FILENO)
                          ? start_curses(terminal, error)
                          : FAIL(error, NOWHERE, MSG_TERMINAL_MISSING, NO_FILLS);
    if (!is_started) {
        terminal_close(terminal);
        return NULL;
    }
    terminal->inks = inks_start(theme);
    canvas->has_rich_color = terminal->inks.palette <= PALETTE_LIGHT;
    canvas->glyphs = terminal->has_unicode ? GLYPHS_FULL : GLYPHS_ASCII;
    return terminal;
}

int terminal_close(struct terminal *terminal) {
    if (terminal->screen != NULL) {
        restore();
        delscreen(terminal->screen);
    }
    if (terminal->keys != NULL && terminal->keys != stdin) {
        fclose(terminal->keys);
    }
    signals_catch(false);
    canvas_free(&terminal->shown);
    int ending_signal = terminal->ending_signal;
    free(terminal);
    return ending_signal;
}

void terminal_begin_frame(struct terminal *terminal, struct canvas *canvas) {
    struct winsize size;
    if (ioctl(fileno(terminal->keys), TIOCGWINSZ, &size) == 0 && size.ws_row > 0 &&
        size.ws_col > 0) {
        int rows = min_int(size.ws_row, LARGEST_SIDE);
        int columns = min_int(size.ws_col, LARGEST_SIDE);
        if (is_term_resized(rows, columns)) {
            resize_term(rows, columns);
            clearok(curscr, TRUE);
            terminal->shown.width = 0;
        }
    }
    canvas_reset(canvas, COLS, LINES);
}

static void show_cell(struct terminal *terminal, const struct cell *cell, int x, int y) {
    wchar_t letters[CCHARW_MAX + 1] = {0};
    const char *text = cell->text;
    for (size_t i = 0; i < CCHARW_MAX && *text != '\0'; i++) {
        struct character character = unicode_next(text);
        letters[i] = (wchar_t)character.code;
        text += character.size;
    }
    if (!terminal->has_unicode) {
        letters[0] = letters[0] > 0 && letters[0] < 0x80 ? letters[0] : L'?';
        letters[1] = L'\0';
    }
    if (letters[0] != L'\0') {
        struct ink ink = inks_for(&terminal->inks, cell);
        cchar_t whole;
        setcchar(&whole, letters, ink.attributes, ink.pair, NULL);
        mvadd_wch(y, x, &whole);
    }
}

static bool looks_the_same(const struct cell *a, const struct cell *b) {
    return memcmp(a->text, b->text, sizeof a->text) == 0 && a->role == b->role &&
           a->is_bold == b->is_bold && a->is_split == b->is_split && a->lower == b->lower;
}

/* Curses is given only the cells that have changed. */
void terminal_show(struct terminal *terminal, const struct canvas *canvas) {
    struct canvas *shown = &terminal->shown;
    bool is_resized = shown->width != canvas->width || shown->height != canvas->height;
    if (is_resized) {
        canvas_reset(shown, canvas->width, canvas->height);
    }
    for (int y = 0; y < canvas->height; y++) {
        for (int x = 0; x < canvas->width; x++) {
            const struct cell *cell = &canvas->cells[y * canvas->width + x];
            struct cell *old = &shown->cells[y * canvas->width + x];
            if (!is_resized && looks_the_same(cell, old)) {
                continue;
            }
            /* Curses may find a wide character narrow, and leave its second cell as it was. */
            if (x + 1 < canvas->width && cell[1].text[0] == '\0') {
                show_cell(terminal, &(struct cell){" ", .role = cell->role}, x + 1, y);
            }
            show_cell(terminal, cell, x, y);
            *old = *cell;
        }
    }
    refresh();
}

static struct input take_signal(struct terminal *terminal, int number) {
    switch (number) {
    case SIGINT:
        return (struct input){.kind = INPUT_INTERRUPT};
    case SIGTSTP:
        restore();
        signals_stop();
        /* fall through */
    case SIGCONT:
        clearok(curscr, TRUE);
        refresh();
        input_set_modes(true);
        /* fall through */
    case SIGWINCH:
        return (struct input){.kind = INPUT_REDRAW};
    default:
        terminal->has_ended = true;
        terminal->ending_signal = number;
        return (struct input){.kind = INPUT_END};
    }
}

static bool has_hung_up(struct terminal *terminal) {
    struct pollfd keys = {.fd = fileno(terminal->keys), .events = POLLIN};
    return ++terminal->empty_reads > MOST_EMPTY_READS ||
           (poll(&keys, 1, 0) > 0 && (keys.revents & (POLLHUP | POLLERR)) != 0);
}

struct input terminal_read(struct terminal *terminal, double seconds) {
    struct input input = {.kind = INPUT_NONE};
    int number = terminal->has_ended ? 0 : signals_take();
    if (number != 0) {
        return take_signal(terminal, number);
    }
    if (!terminal->has_ended && !input_read(&input, &terminal->is_pasting) &&
        signals_wait(fileno(terminal->keys), seconds) &&
        !input_read(&input, &terminal->is_pasting)) {
        terminal->has_ended = has_hung_up(terminal);
    } else {
        terminal->empty_reads = 0;
    }
    return terminal->has_ended ? (struct input){.kind = INPUT_END} : input;
}
