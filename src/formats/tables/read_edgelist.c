/* What networkx's write_edgelist writes: two names and a dictionary of attributes a line. */
#include "formats/build.h"
#include "formats/scripts/links.h"
#include "formats/tables/columns.h"
#include "text/unicode.h"

#include <string.h>

enum {
    SAMPLE_LINES = 100
};

/*
 * Cuts the line into its names, and returns where its dictionary begins, or 0. The delimiter is
 * what stands before that. A name may be a tuple, as a grid graph's are.
 */
static size_t cut_names(char *line, char **names) {
    char *brace = strchr(line, '{');
    if (brace == NULL || brace == line || strchr(" \t,;|", brace[-1]) == NULL ||
        strchr("'\"}", brace[1]) == NULL) {
        return 0;
    }
    char *gap = NULL;
    int depth = 0;
    size_t gaps = 0;
    for (char *at = line; at < brace - 1; at++) {
        depth += (*at == '(') - (*at == ')');
        if (*at == brace[-1] && depth == 0 && at > line && at[-1] != *at &&
            at + strspn(at, " \t") < brace) {
            gap = at;
            gaps++;
        }
    }
    if (gaps != 1) {
        return 0;
    }
    /* A delimiter may be a sign and a space. */
    size_t sign = strchr(",;|", gap[-1]) != NULL && gap[-1] == brace[-2];
    *(gap - sign) = *(brace - 1 - sign) = '\0';
    names[0] = unicode_trim(line);
    names[1] = unicode_trim(gap + 1);
    return strchr(names[1], '=') == NULL ? (size_t)(brace - line) : 0;
}

static bool take_line(struct links *links, const char *text, char *line, struct place place) {
    struct reading *reading = links->reading;
    char *names[2];
    size_t brace = cut_names(line, names);
    size_t index = links->document->count;
    struct parser parser = {.document = links->document, .at = text + brace, .line = place.line};
    struct astar_edge edge = {.both_ways = !reading->options->is_directed};
    if (brace > 0 && !literal_parse(&parser)) {
        return literal_failed(&parser, reading->error);
    }
    if (brace == 0 || parser.line != place.line ||
        strchr("#\n", parser.at[strspn(parser.at, " \t")]) == NULL) {
        return FAIL(reading->error, place, MSG_EDGELIST_LINE, NO_FILLS);
    }
    bool has_nodes = build_node(reading, names[0], place, &edge.from) &&
                     build_node(reading, names[1], place, &edge.to);
    links_add(links, edge, &links->document->items[index], place.line);
    return has_nodes;
}

static bool read_edgelist(struct reading *reading) {
    struct literals document = {.source = reading->source};
    struct links links;
    links_open(&links, reading, &document);
    struct lines lines = lines_open(reading->source);
    const char *text = lines.rest;
    for (char *line = NULL; links.is_read && (line = lines_next(&lines)) != NULL;
         text = lines.rest) {
        links.is_read = strchr("#", line[strspn(line, " \t")]) != NULL ||
                        take_line(&links, text, line, lines.place);
    }
    lines_close(&lines);
    bool is_read = links_close(&links);
    literals_free(&document);
    direction_note_both_ways(reading);
    return is_read;
}

static enum text_fit fit_edgelist(const struct reading *reading) {
    struct lines lines = lines_open(reading->source);
    size_t count = 0;
    size_t edges = 0;
    for (char *line = NULL; count < SAMPLE_LINES && (line = lines_next_filled(&lines)) != NULL;) {
        char *names[2];
        count += *line != '#';
        edges += *line != '#' && cut_names(line, names) > 0;
    }
    lines_close(&lines);
    return 2 * edges > count ? FITS_SYNTAX : FITS_NOT;
}

const struct reader edgelist_reader = {fit_edgelist, read_edgelist, false};
