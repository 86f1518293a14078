/* An answer written as a list of nodes. */
#include "exercises/marking/answer_forms.h"

#include "exercises/marking/labels.h"

#include <ctype.h>
#include <string.h>

struct list {
    const struct roster *roster;
    struct answer *answer;
    bool takes_path; /* for the steps, since the answer has nothing else */
    bool has_ended;
};

/* A misspelled name runs on through its spaces, up to another separator or a real name. */
static size_t unknown_length(const struct roster *roster, const char *text) {
    size_t length = 0;
    for (;;) {
        while (!breaks_at(text + length)) {
            length += unicode_next(text + length).size;
        }
        const char *next = text + length + 1;
        if (text[length] != ' ' || length > roster->longest || breaks_at(next) ||
            breaks_name_length(roster, next) > 0) {
            return length;
        }
        length++;
    }
}

/* The "3." or "3)" that begins a line, or the "3:", or a bullet. The 3 may name a node as well. */
static size_t line_mark_length(const struct roster *roster, const char *line) {
    size_t digits = strspn(line, "0123456789");
    const char *marks = digits > 0 ? ".):" : "*+";
    bool is_marked = line[digits] != '\0' && strchr(marks, line[digits]) != NULL &&
                     isblank((unsigned char)line[digits + 1]) &&
                     breaks_name_length(roster, line) <= digits;
    return is_marked ? digits + 1 : 0;
}

/* Any other number that counts the steps, as in "1 Arad" or "1.Arad 2.Sibiu". */
static size_t numbering_length(const struct list *list, const char *text) {
    size_t length = strspn(text, "0123456789");
    if (length == 0 || strtoul(text, NULL, 10) != list->answer->count + 1) {
        return 0;
    }
    bool has_mark = text[length] == '.' || text[length] == ':';
    length += has_mark;
    const char *next = text + length + strspn(text + length, " \t,;)");
    /* Among nodes that are numbers, a number is more likely a node that the map lacks. */
    bool is_clear = (has_mark || next > text + length) && !isdigit((unsigned char)*next);
    return is_clear && breaks_name_length(list->roster, next) > 0 ? length : 0;
}

/* How much of the text is no step, given that no name begins it. */
static size_t aside_length(struct list *list, const char *text) {
    size_t length = breaks_separator_size(text);
    length = length > 0 ? length : numbering_length(list, text);
    if (length > 0) {
        return length;
    }
    struct label label = label_at(list->roster, text);
    if (label.kind != LABEL_RESULT || (list->takes_path && list->answer->count == 0)) {
        return label.length;
    }
    /* Under a bare "Path:", the lines are the path. */
    list->has_ended = list->answer->count > 0 && label.length == strlen(text);
    return strlen(text);
}

/* In 'A', the second quote closes the first, even if the map also has a node A'. */
static struct span name_at(const struct roster *roster, const char *line, const char *at) {
    struct span name = {at, breaks_name_length(roster, at)};
    bool ends_quote = at > line && at[-1] == '\'' && name.length > 1 &&
                      at[name.length - 1] == '\'' && at[name.length] != '\'';
    name.length -= ends_quote && roster_knows(roster, (struct span){at, name.length - 1});
    return name;
}

static bool is_passed_over(const struct list *list, const char *line) {
    bool is_comment = line[0] == '#' || strncmp(line, "//", 2) == 0;
    return (is_comment && breaks_name_length(list->roster, line) == 0) ||
           label_is_fence(list->roster, line) ||
           (list->answer->count == 0 && label_is_title(list->roster, line));
}

static bool read_line(struct list *list, const char *line, struct place place,
                      struct diagnostic *error) {
    const struct roster *roster = list->roster;
    for (const char *at = line + line_mark_length(roster, line); *at != '\0' && !list->has_ended;) {
        struct span name = name_at(roster, line, at);
        size_t aside = name.length == 0 ? aside_length(list, at) : 0;
        if (aside > 0) {
            at += aside;
            continue;
        }
        if (name.length == 0) {
            name.length = unknown_length(roster, at);
        }
        if (!roster_add_step(roster, name, place, list->answer, error)) {
            return false;
        }
        /* Nothing after a name that is not on the map can change the mark. */
        list->has_ended = list->answer->items[list->answer->count - 1].node == ASTAR_NO_NODE;
        at += name.length;
    }
    return true;
}

static bool read_lines(struct list list, const struct source *source, struct diagnostic *error) {
    struct lines lines = lines_open(source);
    bool is_read = true;
    for (const char *line; is_read && !list.has_ended && (line = lines_next_filled(&lines));) {
        is_read = is_passed_over(&list, line) || read_line(&list, line, lines.place, error);
    }
    lines_close(&lines);
    return is_read;
}

bool answer_read_list(const struct source *source, const struct roster *roster,
                      struct answer *answer, struct diagnostic *error) {
    return read_lines((struct list){roster, answer, .takes_path = false}, source, error) &&
           (answer->count > 0 ||
            read_lines((struct list){roster, answer, .takes_path = true}, source, error));
}
