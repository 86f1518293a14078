#include "formats/scripts/outline.h"

#include "base/minmax.h"
#include "formats/native/header_lines.h"
#include "formats/scripts/token.h"

#include <string.h>

struct scanner {
    struct outline *outline;
    struct parser *parser;
    struct piece last; /* in this statement or group; a sign if there is none */
    size_t depth;
    bool is_stopped;
};

static const struct piece no_piece = {{";", 1}, PIECE_SIGN, 0, 0, 0};

static size_t push(struct scanner *scanner, enum piece_kind kind, size_t length) {
    struct parser *parser = scanner->parser;
    scanner->last = (struct piece){{parser->at, length}, kind, (uint32_t)parser->line, 1, 0};
    ARRAY_PUSH(scanner->outline, scanner->last);
    parser->at += length;
    if (scanner->outline->count == LITERAL_MAX_VALUES || scanner->depth > LITERAL_MAX_DEPTH) {
        scanner->is_stopped = true;
        parser->fault =
            scanner->depth > LITERAL_MAX_DEPTH ? MSG_LITERAL_LIMIT_DEPTH : MSG_LITERAL_LIMIT_VALUES;
    }
    return scanner->outline->count - 1;
}

/* The next character that is no space or comment, or 0 once the scan is over. */
static char peek(struct scanner *scanner, bool past_lines) {
    scanner->parser->depth = past_lines;
    literal_skip_space(scanner->parser);
    return (char)(scanner->is_stopped ? '\0' : *scanner->parser->at);
}

/* After an operand, a bracket opens a subscript or a call's arguments. */
static bool is_after_operand(const struct scanner *scanner) {
    return scanner->last.kind != PIECE_SIGN &&
           (scanner->last.kind != PIECE_WORD ||
            !token_is_among(scanner->last.text, " return yield in of else and or not "));
}

/* If there is no literal here, `values` tells how far it was one. */
static bool take_literal(struct scanner *scanner, uint32_t *values) {
    struct parser parser = *scanner->parser;
    struct literals *document = parser.document;
    size_t first = document->count;
    parser.depth = 0;
    if (literal_parse(&parser)) {
        size_t index = push(scanner, PIECE_LITERAL, 0);
        scanner->outline->items[index].value = (uint32_t)first;
        *scanner->parser = parser;
        return true;
    }
    *values = (uint32_t)(document->count - first);
    document->count = first;
    if (parser.fault == MSG_LITERAL_LIMIT_DEPTH || parser.fault == MSG_LITERAL_LIMIT_VALUES) {
        *scanner->parser = parser;
        scanner->is_stopped = true;
    }
    return scanner->is_stopped;
}

static size_t sign_length(const char *at) {
    if (strncmp(at, "++", 2) == 0 || strncmp(at, "--", 2) == 0 || strncmp(at, "=>", 2) == 0) {
        return 2;
    }
    return strchr("+-*/%|&^<>=!:", *at) != NULL && at[1] == '=' ? 2 : 1;
}

static void take_piece(struct scanner *scanner) {
    const char *at = scanner->parser->at;
    bool is_code = token_is(scanner->last.text, ".") ||
                   ((*at == '(' || *at == '[') && is_after_operand(scanner));
    uint32_t values = 0;
    if (!is_code && take_literal(scanner, &values)) {
        return;
    }
    if (strchr("([{", *at) != NULL) {
        scanner->depth++;
        size_t index = push(scanner, PIECE_GROUP, 1);
        scanner->last = no_piece;
        while (peek(scanner, true) != '\0' && strchr(")]}", *scanner->parser->at) == NULL) {
            take_piece(scanner);
        }
        if (!scanner->is_stopped && *scanner->parser->at++ == '\0') {
            scanner->is_stopped = true;
            scanner->parser->fault = MSG_SCRIPT_OPEN_BRACKET;
            scanner->parser->at = at;
            scanner->parser->line = scanner->outline->items[index].line;
        }
        scanner->outline->items[index].size = (uint32_t)(scanner->outline->count - index);
        scanner->outline->items[index].value = values;
        scanner->last = scanner->outline->items[index];
        scanner->depth--;
    } else if (token_name_length(at) > 0) {
        push(scanner, PIECE_WORD, token_name_length(at));
    } else if (scanner->parser->is_like_c && (!strncmp(at, "->", 2) || !strncmp(at, "::", 2))) {
        size_t index = push(scanner, PIECE_SIGN, 2);
        scanner->last.text = scanner->outline->items[index].text = (struct span){".", 1};
    } else {
        push(scanner, PIECE_SIGN, sign_length(at));
    }
}

/* Each of these takes a statement's own pieces, and says whether a block follows. */
static bool take_python_head(struct scanner *scanner) {
    struct span first = {scanner->parser->at, token_name_length(scanner->parser->at)};
    for (char next = 0; (next = peek(scanner, false)) != '\0' && next != '\n' && next != ';';) {
        take_piece(scanner);
        if (token_is(scanner->last.text, ":") &&
            (peek(scanner, false) == '\n' ||
             token_is_among(first, " if elif else for while def class try except with "))) {
            scanner->outline->count--;
            return true;
        }
    }
    return false;
}

static bool take_c_head(struct scanner *scanner) {
    struct span first = {scanner->parser->at, token_name_length(scanner->parser->at)};
    bool is_control = token_is_among(first, " if else for while switch do ");
    size_t line = scanner->parser->line;
    for (char next = 0; (next = peek(scanner, true)) != '\0' && next != ';' && next != '}';) {
        struct span word = {scanner->parser->at, token_name_length(scanner->parser->at)};
        struct span last = scanner->last.text;
        uint32_t values = 0;
        if (is_control &&
            (token_is_among(last, " ( do ") || (token_is(last, "else") && !token_is(word, "if")))) {
            return true;
        }
        if (next == '{' && !token_is_among(last, " = , [ return ")) {
            if (token_is_among(last, " ( ; ") || !take_literal(scanner, &values)) {
                return true;
            }
        } else if (scanner->parser->line > line && word.length > 0 && is_after_operand(scanner)) {
            return false; /* JavaScript needs no semicolon */
        } else {
            take_piece(scanner);
        }
        line = scanner->parser->line;
    }
    return false;
}

static size_t column_of(const struct parser *parser) {
    const char *start = parser->at;
    while (start > parser->document->source->text && start[-1] != '\n' &&
           parser->at - start < UINT8_MAX) {
        start--;
    }
    return (size_t)(parser->at - start);
}

static void take_statement(struct scanner *scanner) {
    struct parser *parser = scanner->parser;
    size_t column = column_of(parser);
    size_t index = push(scanner, PIECE_STATEMENT, 0);
    scanner->last = no_piece;
    bool has_block = parser->is_like_c ? take_c_head(scanner) : take_python_head(scanner);
    scanner->outline->items[index].value = (uint32_t)(scanner->outline->count - index - 1);
    scanner->depth++;
    if (!has_block) {
        parser->at += *parser->at == ';';
    } else if (!parser->is_like_c) {
        while (peek(scanner, true) != '\0' && column_of(parser) > column) {
            take_statement(scanner);
        }
    } else if (peek(scanner, true) == '{') {
        for (parser->at++; peek(scanner, true) != '\0' && *parser->at != '}';) {
            take_statement(scanner);
        }
        parser->at += *parser->at == '}';
    } else {
        take_statement(scanner);
    }
    scanner->depth--;
    scanner->outline->items[index].size = (uint32_t)(scanner->outline->count - index);
}

bool outline_read(struct outline *outline, struct parser *parser) {
    struct scanner scanner = {.outline = outline, .parser = parser};
    while (peek(&scanner, true) != '\0') {
        parser->at += *parser->at == '}';
        take_statement(&scanner);
    }
    return !scanner.is_stopped;
}

bool code_starts(struct code code, const char *words) {
    return code.at < code.end && token_is_among(code.at->text, words);
}

const struct piece *code_find(struct code code, const char *words) {
    while (code.at < code.end && !code_starts(code, words)) {
        code.at += code.at->size;
    }
    return code.at;
}

struct code code_cut(struct code *code, const char *words) {
    struct code before = {code->at, code_find(*code, words)};
    code->at = before.end < code->end ? before.end + before.end->size : code->end;
    return before;
}

const struct piece *code_name(struct code target, struct code *rest) {
    const struct piece *name = NULL;
    for (const struct piece *at = target.at; at < target.end; at += at->size) {
        if (token_is(at->text, ":") && name != NULL && !code_starts(target, " case public ")) {
            target.end = at;
        } else if (at->kind == PIECE_WORD ||
                   (token_is(at->text, "(") && at->size == 3 && token_is(at[1].text, "*") &&
                    code_starts((struct code){at + 3, target.end}, " [ "))) {
            name = at + at->size - 1; /* which may be in brackets, as in int (*maze)[3] */
        }
    }
    *rest = (struct code){name != NULL ? name + 1 : target.end, target.end};
    return name;
}

/* ---- Telling a program from a table ---- */

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

bool outline_recognizes_line(const char *line) {
    line += strspn(line, " \t\xc2\xa0");
    struct span name = {line, token_dotted_length(line)};
    const char *at = line + name.length + strspn(line + name.length, " \t");
    char key[16];
    unicode_copy(key, min_size(sizeof key, name.length + 1), line);
    if (name.length == 0 || (*at == ':' && header_is_key(key))) {
        return false;
    }
    if (starts_with(line, "public static ") || starts_with(line, "UndirectedGraph(") ||
        (token_is_among(name, " def function void int ") && at[token_name_length(at)] == '(') ||
        (line[name.length] == '(' && token_has_word(name, " edge edges addedge connect ") &&
         (token_has_word(name, " add addedge ") || token_name_length(line) < name.length))) {
        return true;
    }
    /* An assignment or a declaration, as in `int[][] maze = {` and `vector<vector<int>> maze{`. */
    while (token_name_length(at) > 0 || (*at != '\0' && strchr(" \t0123456789[]<>,.:*&", *at))) {
        at += max_size(1, token_name_length(at));
    }
    if (*at == '{') {
        return memchr(line, '>', (size_t)(at - line)) != NULL;
    }
    at += strspn(at, " \t\n");
    const char *value = *at == '=' ? at + 1 + strspn(at + 1, " \t\n") : "";
    const char *rest = value + token_dotted_length(value);
    return *value == '[' || *value == '{' || *value == '`' || starts_with(value, "new ") ||
           (rest > value + 1 && *rest == '(') || starts_with(rest, "\"\"\"") ||
           starts_with(rest, "'''");
}

bool outline_is_like_c(const char *text) {
    bool is_like_c = false;
    for (; *text != '\0'; text += *text == '\n') {
        const char *line = text + strspn(text, " \t\xc2\xa0");
        struct span first = {line, strcspn(line, " \n")};
        text += strcspn(text, "\n");
        if (token_is_among(first, " def elif ") ||
            (token_is_among(first, " for if while ") && text[-1] == ':')) {
            return false;
        }
        const char *semicolon = *line != '#' ? memchr(line, ';', (size_t)(text - line)) : NULL;
        const char *after = semicolon != NULL ? semicolon + 1 + strspn(semicolon + 1, " \t") : "-";
        is_like_c |= (unsigned char)*after <= '\n' || *after == '/' || *after == '}' ||
                     starts_with(line, "//") || starts_with(line, "/*") ||
                     starts_with(line, "#include") || token_is_among(first, " const let var ");
    }
    return is_like_c;
}
