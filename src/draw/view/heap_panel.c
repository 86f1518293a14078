/* The open set as a binary heap: its top levels as a tree, and under them its array. */
#include "base/minmax.h"
#include "draw/view/views.h"

enum {
    BOX_ROWS = 2,
    LEVEL_ROWS = BOX_ROWS + 1,
    WIDEST_BOX = 11,
    ROWS_FOR_WORDS = 10
};

struct drawing {
    struct canvas *canvas;
    const struct scene *scene;
    const struct heap_picture *picture;
    struct rect area;
    int levels;
    int box_width;
};

/* Notes the heap as the step began, unless that is known already, and goes on to the scene. */
static void catch_up(struct heap_picture *picture, struct snapshot now) {
    size_t step = snapshot_step(now);
    struct snapshot before = snapshot_of_step(now.run, step > 0 ? step - 1 : 0);
    struct heap *heap = &picture->heap;
    if (before.at != picture->began || before.at == 0) {
        heap_go(heap, &picture->earlier, before);
        picture->began = before.at;
        picture->swaps = heap->swaps;
        for (size_t i = 0; i < HEAP_SPOTS; i++) {
            picture->top[i] = i < heap->slots.count ? heap_entry(heap, i) : NO_ENTRY;
        }
    }
    heap_go(heap, &picture->earlier, now);
}

static int level_of(size_t index) {
    int level = 0;
    for (; index > 0; index = (index - 1) / 2) {
        level++;
    }
    return level;
}

static struct number key_of(const struct scene *scene, entry_id id) {
    struct astar_values values = run_values(scene->now.run, id);
    return scene_number(scene, values.node, values.f);
}

static struct sentence named_key(const struct scene *scene, entry_id id) {
    struct scene by_f = *scene;
    by_f.overlay = OVERLAY_F;
    struct sentence text = {""};
    sentence_add(&text, scene_value_name(&by_f));
    sentence_add(&text, key_of(scene, id).text);
    return text;
}

/* As many levels as the rows hold, and as leave a column between the boxes of the lowest. */
static void fit(struct drawing *drawing) {
    const struct heap *heap = &drawing->picture->heap;
    int most = min_int(HEAP_LEVELS, (drawing->area.height + 1) / LEVEL_ROWS);
    drawing->levels = 0;
    for (size_t i = 0; i < heap->slots.count && level_of(i) < most; i++) {
        entry_id id = heap_entry(heap, i);
        int name =
            unicode_width(entry_short_name(drawing->canvas, drawing->scene->now.run, id).text);
        int width = max_int(drawing->box_width,
                            max_int(name, unicode_width(named_key(drawing->scene, id).text)));
        if ((width + 1) << level_of(i) > drawing->area.width && i > 0) {
            drawing->levels = level_of(i);
            break;
        }
        drawing->box_width = width;
        drawing->levels = level_of(i) + 1;
    }
    int room = (drawing->area.width >> max_int(0, drawing->levels - 1)) - 2;
    drawing->box_width =
        min_int(drawing->area.width, max_int(drawing->box_width, min_int(room, WIDEST_BOX)));
}

static int stem_of(const struct drawing *drawing, size_t index) {
    int level = level_of(index);
    int place = (int)index + 1 - (1 << level);
    return drawing->area.x + (2 * place + 1) * (drawing->area.width - 1) / (2 << level);
}

/* An arrow for an entry that was in the heap before this step, and has changed its level. */
static const char *movement_of(const struct drawing *drawing, size_t index, entry_id id) {
    if (snapshot_entry_is_new(drawing->scene->now, id)) {
        return snapshot_step(drawing->scene->now) > 0 ? "+" : "";
    }
    size_t old = 0;
    while (old < HEAP_SPOTS && drawing->picture->top[old] != id) {
        old++;
    }
    int rise = level_of(old) - level_of(index);
    return rise == 0 ? "" : canvas_glyph(drawing->canvas, rise > 0 ? GLYPH_UP : GLYPH_DOWN);
}

static void draw_spot(const struct drawing *drawing, size_t index) {
    struct canvas *canvas = drawing->canvas;
    const struct run *run = drawing->scene->now.run;
    const struct heap *heap = &drawing->picture->heap;
    entry_id id = heap_entry(heap, index);
    enum role role = scene_entry_look(drawing->scene, id, false).role;
    struct rect box = {stem_of(drawing, index) - (drawing->box_width - 1) / 2,
                       drawing->area.y + level_of(index) * LEVEL_ROWS, drawing->box_width,
                       BOX_ROWS};
    struct rect rows = box;
    canvas_fill(canvas, box, role, " ");
    canvas_set_bold(canvas, draw_centered(canvas, rect_cut_top(&rows, 1), role,
                                          entry_name(canvas, run, id, box.width).text));
    draw_centered(canvas, rows, role, named_key(drawing->scene, id).text);
    canvas_set_entry(canvas, box, run_node(run, id), id);
    if (rect_holds(drawing->area, box.x + box.width, box.y)) {
        canvas_text(canvas, box.x + box.width, box.y, 1, ROLE_KEY, movement_of(drawing, index, id));
    }
    if (2 * index + 1 < heap->slots.count && level_of(index) + 1 < drawing->levels) {
        int stems[] = {stem_of(drawing, 2 * index + 1), stem_of(drawing, 2 * index + 2)};
        draw_branches(canvas, (struct rect){0, box.y + BOX_ROWS, canvas->width, 1},
                      stem_of(drawing, index), stems, 2 * index + 2 < heap->slots.count ? 2 : 1);
    }
}

/* The keys in the order of the array, with a bar between levels. */
static void draw_array(const struct drawing *drawing, struct rect row) {
    struct canvas *canvas = drawing->canvas;
    const struct heap *heap = &drawing->picture->heap;
    draw_spaced(canvas, &row, ROLE_DIM, canvas_message(canvas, MSG_HEAP_ARRAY), 1);
    for (size_t i = 0; i < heap->slots.count; i++) {
        struct number key = key_of(drawing->scene, heap_entry(heap, i));
        if (unicode_width(key.text) + 4 > row.width) {
            draw_word(canvas, &row, ROLE_DIM, canvas_glyph(canvas, GLYPH_ELLIPSIS));
            return;
        }
        if (i > 0 && level_of(i) > level_of(i - 1)) {
            draw_spaced(canvas, &row, ROLE_RULE, "|", 1);
        }
        draw_spaced(canvas, &row, ROLE_TEXT, key.text, 1);
    }
}

/* Takes its rows off the foot of the area. */
static void draw_words(struct drawing *drawing) {
    struct canvas *canvas = drawing->canvas;
    const struct heap *heap = &drawing->picture->heap;
    size_t count = heap->slots.count;
    struct sentence work =
        SAY(canvas->language, MSG_HEAP_STEP,
            {"levels", number_count(count > 0 ? (uint64_t)level_of(count - 1) + 1 : 0).text},
            {"swaps", number_count(heap->swaps - drawing->picture->swaps).text});
    struct sentence signs =
        SAY(canvas->language, MSG_HEAP_SIGNS, {"up", canvas_glyph(canvas, GLYPH_UP)},
            {"down", canvas_glyph(canvas, GLYPH_DOWN)});
    struct rect row = rect_cut_bottom(&drawing->area, 1);
    bool is_one_row = unicode_width(work.text) + 2 + unicode_width(signs.text) <= row.width;
    draw_at_end(canvas, &row, ROLE_DIM, signs.text, 0);
    row = is_one_row ? row : rect_cut_bottom(&drawing->area, 1);
    draw_word(canvas, &row, ROLE_TEXT, work.text);
    draw_array(drawing, rect_cut_bottom(&drawing->area, 1));
}

struct framing draw_heap_panel(const struct pane *pane, struct rect area) {
    struct canvas *canvas = pane->canvas;
    struct heap_picture *picture = &pane->display->heaps[pane->index];
    struct drawing drawing = {canvas, &pane->scene, picture, .area = area};
    catch_up(picture, pane->scene.now);
    if (area.height >= ROWS_FOR_WORDS) {
        draw_words(&drawing);
    }
    fit(&drawing);
    size_t count = picture->heap.slots.count;
    size_t shown = min_size(count, ((size_t)1 << drawing.levels) - 1);
    for (size_t i = 0; i < shown; i++) {
        draw_spot(&drawing, i);
    }
    if (shown < count) {
        struct sentence more =
            SAY(canvas->language, MSG_SET_MORE, {"count", number_count(count - shown).text});
        int room = area.x + area.width - stem_of(&drawing, 0) - drawing.box_width / 2 - 3;
        canvas_text_right(canvas, area.x, area.y, area.width, ROLE_DIM,
                          unicode_width(more.text) <= room ? more.text : "");
    }
    return (struct framing){.shows_values = true};
}
