#include "tui/input.h"

#include "base/array.h"

#define NCURSES_WIDECHAR 1
#include <curses.h>

enum {
    ESCAPE_DELAY_MS = 25,
    SEQUENCE_DELAY_MS = 100,
    LONGEST_SEQUENCE = 32,
    CODE_MOUSE = KEY_MAX + 1001,
    CODE_OLD_MOUSE,
    /* The bits of a report's button number. */
    MOUSE_BUTTON = 3,
    MOUSE_MOVED = 32,
    MOUSE_WHEEL = 64,
    OLD_MOUSE_OFFSET = 32
};

static const struct {
    wint_t code;
    int key;
} special_keys[] = {
    {KEY_UP, K_UP},
    {KEY_DOWN, K_DOWN},
    {KEY_LEFT, K_LEFT},
    {KEY_RIGHT, K_RIGHT},
    {KEY_SR, K_SHIFT_UP},
    {KEY_SF, K_SHIFT_DOWN},
    {KEY_SLEFT, K_SHIFT_LEFT},
    {KEY_SRIGHT, K_SHIFT_RIGHT},
    {KEY_PPAGE, K_PAGE_UP},
    {KEY_NPAGE, K_PAGE_DOWN},
    {KEY_HOME, K_HOME},
    {KEY_END, K_END},
    {KEY_DC, K_BACKSPACE},
    {KEY_BACKSPACE, K_BACKSPACE},
    {KEY_BTAB, K_BACK_TAB},
    {KEY_ENTER, K_ENTER},
    {KEY_F(1), '?'},
};

/* What terminals send whatever TERM claims, and the starts of the two kinds of mouse report. */
static const struct {
    const char *bytes;
    int code;
} sequences[] = {
    {"\033[A", KEY_UP},     {"\033[B", KEY_DOWN},       {"\033[C", KEY_RIGHT},
    {"\033[D", KEY_LEFT},   {"\033[H", KEY_HOME},       {"\033[F", KEY_END},
    {"\033OH", KEY_HOME},   {"\033OF", KEY_END},        {"\033[1~", KEY_HOME},
    {"\033[4~", KEY_END},   {"\033[5~", KEY_PPAGE},     {"\033[6~", KEY_NPAGE},
    {"\033[<", CODE_MOUSE}, {"\033[M", CODE_OLD_MOUSE},
};

void input_start(void) {
    cbreak();
    noecho();
    keypad(stdscr, TRUE);
    nodelay(stdscr, TRUE);
    set_escdelay(ESCAPE_DELAY_MS);
    define_key(NULL, KEY_MOUSE);
    for (size_t i = 0; i < COUNT_OF(sequences); i++) {
        define_key(sequences[i].bytes, sequences[i].code);
    }
}

void input_report_mouse(bool is_on) {
    if (tigetstr("kmous") != NULL) {
        fputs(is_on ? "\033[?1000h\033[?1002h\033[?1006h" : "\033[?1006l\033[?1002l\033[?1000l",
              stdout);
        fflush(stdout);
    }
}

/* The next byte of a sequence that has begun, which a slow link may deliver late. */
static int next_byte(void) {
    timeout(SEQUENCE_DELAY_MS);
    int byte = getch();
    nodelay(stdscr, TRUE);
    return byte;
}

/* Reads a control sequence's numbers, and returns the letter that ends it. */
static int read_parameters(int numbers[3]) {
    size_t count = 0;
    int byte = next_byte();
    for (int length = 0; byte >= '0' && byte <= '?' && length < LONGEST_SEQUENCE; length++) {
        count += byte == ';';
        if (byte <= '9' && count < 3 && numbers[count] < 100000) {
            numbers[count] = 10 * numbers[count] + byte - '0';
        }
        byte = next_byte();
    }
    return byte;
}

static struct input mouse_input(int button, int column, int row) {
    struct input input = {.x = column - 1, .y = row - 1};
    if ((button & MOUSE_WHEEL) != 0) {
        input.kind = (button & MOUSE_BUTTON) <= 1 ? INPUT_WHEEL : INPUT_NONE;
        input.turn = (button & MOUSE_BUTTON) == 0 ? -1 : 1;
    } else if ((button & MOUSE_BUTTON) == 0) {
        input.kind = (button & MOUSE_MOVED) != 0 ? INPUT_DRAG : INPUT_CLICK;
    }
    return input;
}

static struct input special_input(wint_t code) {
    int numbers[3] = {0};
    if (code == CODE_MOUSE) {
        bool is_press = read_parameters(numbers) == 'M';
        return is_press ? mouse_input(numbers[0], numbers[1], numbers[2]) : (struct input){0};
    }
    if (code == CODE_OLD_MOUSE) {
        for (size_t i = 0; i < COUNT_OF(numbers); i++) {
            numbers[i] = next_byte() - OLD_MOUSE_OFFSET;
        }
        return mouse_input(numbers[0], numbers[1], numbers[2]);
    }
    for (size_t i = 0; i < COUNT_OF(special_keys); i++) {
        if (special_keys[i].code == code) {
            return (struct input){.kind = INPUT_KEY, .key = special_keys[i].key};
        }
    }
    return (struct input){0};
}

/* An escape that opens a sequence curses does not know must not turn into a string of keys. */
static bool skip_unknown_sequence(void) {
    int byte = getch();
    if (byte == '[') {
        read_parameters((int[3]){0});
    } else if (byte != ERR) {
        ungetch(byte);
    }
    return byte == '[';
}

bool input_read(struct input *input) {
    wint_t code = 0;
    int kind = get_wch(&code);
    if (kind == ERR) {
        return false;
    }
    *input = (struct input){.kind = INPUT_KEY, .key = (int)code};
    if (kind == KEY_CODE_YES) {
        *input = special_input(code);
    } else if (code == K_ESCAPE && skip_unknown_sequence()) {
        input->kind = INPUT_NONE;
    } else if (code == '\b' || code == 127) {
        input->key = K_BACKSPACE;
    } else if (code == '\r') {
        input->key = K_ENTER;
    } else if (code == '\f') {
        input->kind = INPUT_REDRAW;
        clearok(curscr, TRUE);
    }
    return true;
}
