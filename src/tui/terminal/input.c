#include "tui/terminal/input.h"

#include "base/array.h"

#define NCURSES_WIDECHAR 1
#include <curses.h>
#include <termios.h>

enum {
    ESCAPE_DELAY_MS = 25,
    SEQUENCE_DELAY_MS = 100,
    LONGEST_SEQUENCE = 256,
    PASTE_START = 200,
    PASTE_END = 201,
    CODE_MOUSE = KEY_MAX + 1001,
    CODE_OLD_MOUSE,
    CODE_KEYPAD, /* plus the character on the key */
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
    {"\033[A", KEY_UP},    {"\033[B", KEY_DOWN},   {"\033[C", KEY_RIGHT},
    {"\033[D", KEY_LEFT},  {"\033[H", KEY_HOME},   {"\033[F", KEY_END},
    {"\033OH", KEY_HOME},  {"\033OF", KEY_END},    {"\033[1~", KEY_HOME},
    {"\033[4~", KEY_END},  {"\033[5~", KEY_PPAGE}, {"\033[6~", KEY_NPAGE},
    {"\033OM", KEY_ENTER}, {"\033[<", CODE_MOUSE}, {"\033[M", CODE_OLD_MOUSE},
};

void input_start(int descriptor) {
    cbreak();
    noecho();
    /* Otherwise Ctrl-S, pressed in the hope of saving, would freeze the screen. */
    struct termios modes;
    if (tcgetattr(descriptor, &modes) == 0) {
        modes.c_iflag &= ~(tcflag_t)IXON;
        tcsetattr(descriptor, TCSANOW, &modes);
        def_prog_mode();
    }
    keypad(stdscr, TRUE);
    nodelay(stdscr, TRUE);
    set_escdelay(ESCAPE_DELAY_MS);
    define_key(NULL, KEY_MOUSE);
    /* In an old-style mouse report this byte is column 95, so curses must pass it on as it is. */
    define_key("\177", 0);
    for (size_t i = 0; i < COUNT_OF(sequences); i++) {
        define_key(sequences[i].bytes, sequences[i].code);
    }
    /* The numeric keypad sends ESC O, and then its character moved up among the letters. */
    for (const char *key = "*+,-./0123456789"; *key != '\0'; key++) {
        define_key((char[]){K_ESCAPE, 'O', (char)(*key + 'p' - '0'), '\0'}, CODE_KEYPAD + *key);
    }
}

void input_set_modes(bool is_on) {
    if (tigetstr("kmous") != NULL) {
        fputs(is_on ? "\033[?1000h\033[?1002h\033[?1006h" : "\033[?1006l\033[?1002l\033[?1000l",
              stdout);
    }
    fputs(is_on ? "\033[?2004h" : "\033[?2004l", stdout);
    fflush(stdout);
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
    for (int length = 0; byte >= ' ' && byte <= '?' && length < LONGEST_SEQUENCE; length++) {
        count += byte == ';';
        if (byte >= '0' && byte <= '9' && count < 3 && numbers[count] < 100000) {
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
    } else if ((button & (MOUSE_BUTTON | MOUSE_MOVED)) == MOUSE_BUTTON) {
        input.kind = INPUT_RELEASE;
    }
    return input;
}

static struct input special_input(wint_t code) {
    int numbers[3] = {0};
    if (code == CODE_MOUSE) {
        bool is_press = read_parameters(numbers) == 'M';
        return mouse_input(numbers[0] | (is_press ? 0 : MOUSE_BUTTON), numbers[1], numbers[2]);
    }
    if (code == CODE_OLD_MOUSE) {
        for (size_t i = 0; i < COUNT_OF(numbers); i++) {
            numbers[i] = next_byte() - OLD_MOUSE_OFFSET;
        }
        return mouse_input(numbers[0], numbers[1], numbers[2]);
    }
    if (code > CODE_KEYPAD) {
        return (struct input){.kind = INPUT_KEY, .key = (int)code - CODE_KEYPAD};
    }
    for (size_t i = 0; i < COUNT_OF(special_keys); i++) {
        if (special_keys[i].code == code) {
            return (struct input){.kind = INPUT_KEY, .key = special_keys[i].key};
        }
    }
    return (struct input){0};
}

/* A terminal's answer to a query ends with a bell, or with ESC and a backslash. */
static void skip_answer(void) {
    int byte = 0;
    for (int length = 0; byte != ERR && byte != '\a' && length < LONGEST_SEQUENCE; length++) {
        bool is_last = byte == K_ESCAPE;
        byte = next_byte();
        byte = is_last ? ERR : byte;
    }
}

/*
 * Reads a sequence that curses does not know, which must not turn into a string of keys. Two of
 * them mark a paste. False if the escape opens no sequence.
 */
static bool read_sequence(bool *is_pasting) {
    int byte = *is_pasting ? next_byte() : getch();
    int numbers[3] = {0};
    if (byte == '[' || byte == 'O') {
        int last = read_parameters(numbers);
        if (last == '[') {
            next_byte(); /* the Linux console's function keys have one more */
        } else if (last == '~' && (numbers[0] == PASTE_START || numbers[0] == PASTE_END)) {
            *is_pasting = numbers[0] == PASTE_START;
        }
    } else if (byte == ']' || byte == 'P' || byte == '_') {
        skip_answer();
    } else if (byte != ERR) {
        ungetch(byte);
        return false;
    } else {
        /* Esc itself is the way out of a paste whose end was lost. */
        *is_pasting = false;
        return false;
    }
    return true;
}

bool input_read(struct input *input, bool *is_pasting) {
    wint_t code = 0;
    int kind = get_wch(&code);
    if (kind == ERR) {
        return false;
    }
    *input = (struct input){.kind = INPUT_KEY, .key = code == '\r' ? K_ENTER : (int)code};
    if (kind == KEY_CODE_YES) {
        *input = special_input(code);
    } else if (code == K_ESCAPE && read_sequence(is_pasting)) {
        input->kind = INPUT_NONE;
    } else if (code == '\b' || code == 127) {
        input->key = K_BACKSPACE;
    } else if (code == '\f') {
        input->kind = INPUT_REDRAW;
        clearok(curscr, TRUE);
    }
    if (*is_pasting && input->kind == INPUT_KEY) {
        input->kind = INPUT_PASTE;
    }
    return true;
}
