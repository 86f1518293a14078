#include "tui/screens/folder_list.h"

#include "base/memory.h"
#include "base/minmax.h"
#include "text/number.h"
#include "text/unicode.h"

#include <string.h>

enum {
    COLUMN_GAP = 2
};

char *path_as_typed(const char *typed) {
    struct buffer path = {0};
    const char *home = getenv("HOME");
    bool is_at_home = home != NULL && strncmp(typed, "~/", 2) == 0;
    /* A lone dash would mean standard input, which is the keyboard here. */
    buffer_add(&path, is_at_home ? home : (strcmp(typed, "-") == 0 ? "./" : ""));
    buffer_add(&path, is_at_home ? typed + 1 : typed);
    return buffer_release(&path);
}

void folder_list_free(struct folder_list *list) {
    free(list->folder);
    texts_free(&list->paths);
    *list = (struct folder_list){0};
}

void folder_list_read(struct folder_list *list, const char *typed) {
    const char *beginning = file_base_name(typed);
    folder_list_free(list);
    list->folder = memory_copy_span(typed, (size_t)(beginning - typed));
    list->picked = SIZE_MAX;
    char *folder = path_as_typed(list->folder[0] != '\0' ? list->folder : ".");
    struct texts all = {0};
    list->failure = file_list(folder, &all);
    for (size_t i = 0; i < all.count; i++) {
        const char *name = file_base_name(all.items[i]);
        if (strncmp(name, beginning, strlen(beginning)) == 0) {
            struct buffer path = {0};
            buffer_format(&path, "%s%s%s", list->folder, name,
                          file_is_folder(all.items[i]) ? "/" : "");
            ARRAY_PUSH(&list->paths, buffer_release(&path));
        }
    }
    texts_free(&all);
    free(folder);
}

size_t folder_list_shared(const struct folder_list *list) {
    size_t length = 0;
    while (list->paths.count > 0 && list->paths.items[0][length] != '\0') {
        const char *next = list->paths.items[0] + length;
        size_t size = unicode_next(next).size;
        for (size_t i = 1; i < list->paths.count; i++) {
            if (strncmp(list->paths.items[i] + length, next, size) != 0) {
                return length;
            }
        }
        length += size;
    }
    return length;
}

static const char *name_at(const struct folder_list *list, size_t index) {
    return list->paths.items[index] + strlen(list->folder);
}

static void draw_name(const struct folder_list *list, struct canvas *canvas, struct rect spot,
                      size_t index) {
    const char *name = name_at(list, index);
    enum role role = *file_base_name(name) == '\0' ? ROLE_KEY : ROLE_TEXT;
    bool is_picked = index == list->picked;
    draw_word(canvas, &spot, ROLE_KEY, is_picked ? canvas_glyph(canvas, GLYPH_RIGHT) : " ");
    canvas_set_target(canvas, draw_word(canvas, &spot, is_picked ? ROLE_SELECTED : role, name),
                      TARGET_ITEM, index);
}

/* In columns, as ls does, and a page at a time if they are many. */
void folder_list_draw(const struct folder_list *list, struct canvas *canvas, struct rect *area) {
    size_t count = list->paths.count;
    int width = 1;
    for (size_t i = 0; i < count; i++) {
        width = max_int(width, unicode_width(name_at(list, i)) + 1 + COLUMN_GAP);
    }
    width = min_int(width, area->width / 2);
    size_t columns = (size_t)(area->width / width);
    size_t rows = (size_t)clamp_int((int)((count + columns - 1) / columns), 1, area->height / 2);
    size_t page = rows * columns;
    size_t first = list->picked < count ? list->picked / page * page : 0;
    size_t end = min_size(first + page, count);

    struct rect box = rect_cut_bottom(area, (int)rows + 2);
    canvas_fill(canvas, box, ROLE_TEXT, " ");
    rect_cut_top(&box, 1);
    struct sentence part =
        SAY(canvas->language, count > page ? MSG_FOLDER_PART : MSG_NONE,
            {"first", number_count(first + 1).text}, {"last", number_count(end).text},
            {"count", number_count(count).text});
    rect_cut_left(&box, 1);
    rect_cut_right(&box, 1);
    draw_heading(canvas, &box,
                 list->folder[0] != '\0' ? list->folder : canvas_message(canvas, MSG_FOLDER_HERE),
                 part.text);
    if (count == 0) {
        draw_word(
            canvas, &box, ROLE_DIM,
            canvas_message(canvas, list->failure != 0 ? MSG_FOLDER_UNREAD : MSG_FOLDER_NO_MATCH));
    }
    for (size_t i = first; i < end; i++) {
        struct rect spot = {area->x + (int)((i - first) / rows) * width,
                            box.y + (int)((i - first) % rows), width - 1, 1};
        draw_name(list, canvas, spot, i);
    }
}
