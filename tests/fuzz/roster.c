#include "targets.h"

#include "base/memory.h"
#include "exercises/class/pairing.h"

enum {
    MOST_FILES = 8
};

static void require_paired(const struct homework *homework, const struct source *source) {
    struct pile pile = {0};
    struct lines lines = lines_open(source);
    for (char *line = NULL;
         pile.count < MOST_FILES && (line = lines_next_filled(&lines)) != NULL;) {
        struct handed_in file = {.path = memory_copy_text(line)};
        file.own_path = file.path;
        sentence_add(pile.count % 2 == 0 ? &file.cover.sheet : &file.cover.name, line);
        ARRAY_PUSH(&pile, file);
    }
    lines_close(&lines);
    struct pairings rows = pair_up(homework, &pile);
    REQUIRE(rows.count >= homework->roster.count);
    for (size_t i = 0; i < rows.count; i++) {
        const struct pairing *row = &rows.items[i];
        REQUIRE(i < homework->roster.count ? row->student == &homework->roster.items[i]
                                           : row->is_doubtful);
        if (row->is_doubtful) {
            require_printable(&row->doubt);
        }
    }
    ARRAY_FREE(&rows);
    pile_free(&pile);
}

bool try_roster(const struct source *source) {
    struct homework homework = {0};
    struct diagnostic error;
    bool is_read = roster_read(source, &homework.roster, &error);
    if (is_read) {
        for (size_t i = 0; i < homework.roster.count; i++) {
            homework.roster.items[i].sheet = i + 1;
            ARRAY_PUSH(&homework, (struct numbered_sheet){i + 1, NULL});
        }
        require_paired(&homework, source);
    } else {
        require_printable(&error);
    }
    homework_free(&homework);
    return is_read;
}
