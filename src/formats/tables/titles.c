#include "formats/tables/titles.h"

#include "text/unicode.h"

#include <string.h>

void titles_add(struct titles *titles, const struct splitter *table) {
    if (titles->count++ > 0) {
        return;
    }
    struct sentence row = {""};
    for (size_t i = 0; i < table->count; i++) {
        sentence_add(&row, row.text[0] != '\0' ? " " : "");
        sentence_add(&row, splitter_cell(table, i));
    }
    titles->place = table->place;
    unicode_copy(titles->text, sizeof titles->text, row.text);
}

struct titles titles_of_drawing(const struct reading *reading) {
    struct titles titles = {.count = reading->drawing.titles};
    struct lines lines = lines_open(reading->source);
    const char *line = lines_next_filled(&lines);
    while (line != NULL && strncmp(line, "//", 2) == 0) {
        line = lines_next_filled(&lines);
    }
    titles.place = lines.place;
    unicode_copy(titles.text, sizeof titles.text, line != NULL ? line : "");
    lines_close(&lines);
    return titles;
}

void titles_note(const struct titles *titles, struct reading *reading) {
    if (titles->count > 0) {
        NOTE(&reading->problem->notes, titles->place,
             titles->count == 1 ? MSG_IMPORT_TITLE : MSG_IMPORT_TITLES, {"text", titles->text},
             {"count", number_count(titles->count - 1).text});
    }
}
