#include "figures/plot.h"

#include "base/memory.h"
#include "base/minmax.h"
#include "teach/describe.h"
#include "text/unicode.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

static void add_option(struct sentence *title, enum language language, enum option option,
                       const char *value) {
    sentence_add(title, message_text(language, MSG_LIST_SEPARATOR));
    sentence_add(title, option_info(option)->name);
    sentence_add(title, "=");
    sentence_add(title, value);
}

struct sentence plot_title(enum language language, const struct experiment *experiment) {
    const struct generator *generator = &experiment->generator;
    const struct recipe *recipe = &generator->recipe;
    enum message puzzles =
        experiment->groups.count > 1 ? MSG_EXPERIMENT_DEPTHS : MSG_EXPERIMENT_PUZZLES;
    struct sentence title =
        SAY(language, generator->is_puzzle ? puzzles : MSG_EXPERIMENT_GRIDS,
            {"count", number_count(experiment->count).text},
            {"kind", generated_kind_names[recipe->kind]},
            {"width", number_count((uint64_t)recipe->width).text},
            {"height", number_count((uint64_t)recipe->height).text},
            {"depth", number_count(generator->depth).text},
            {"first", number_count(experiment->seed).text},
            {"last", number_count(experiment->seed + experiment->count - 1).text});
    const struct setup *first = &experiment->tallies[0].setup;
    for (size_t i = 0; i < generator->settings->count; i++) {
        add_option(&title, language, generator->settings->items[i].option,
                   generator->settings->items[i].value);
    }
    if (first->options.moves == 8 && !first->given[OPTION_MOVES]) {
        add_option(&title, language, OPTION_MOVES, "8"); /* as one of the runs needs */
    }
    return title;
}

struct sentence plot_run_name(enum language language, const struct experiment *experiment,
                              size_t run) {
    return describe_run(language, &experiment->tallies[run].setup, &experiment->lineup.runs[run]);
}

char plot_letter(size_t run) {
    return (char)('a' + run);
}

/* ---- The axis of expansions ---- */

/* Its ticks are evenly spaced: at 0, step, 2 * step and so on, or else at 1, 10, 100. */
struct axis {
    bool is_logarithmic;
    double step;
    int intervals;
};

static double quartile(const struct experiment *experiment, size_t run, unsigned quarter) {
    return (double)tally_quartile(&experiment->tallies[run], quarter) / ASTAR_UNIT;
}

static double mean_at(const struct experiment *experiment, size_t group, size_t run) {
    return (double)mean_value(experiment->groups.items[group].expanded[run]) / ASTAR_UNIT;
}

static double tick_value(struct axis axis, int tick) {
    return axis.is_logarithmic ? pow(10, tick) : axis.step * tick;
}

static struct number tick_label(struct axis axis, int tick) {
    return number_count((uint64_t)llround(tick_value(axis, tick)));
}

/* It is logarithmic where some runs would otherwise be squeezed against 0. */
static struct axis axis_for(const struct experiment *experiment) {
    const int most_intervals = 6;
    double most = 1;
    double least = INFINITY;
    for (size_t run = 0; run < experiment->lineup.count; run++) {
        for (size_t group = 0; group < experiment->groups.count; group++) {
            least = fmin(least, mean_at(experiment, group, run));
            most = fmax(most, experiment->groups.count > 1 ? mean_at(experiment, group, run)
                                                           : quartile(experiment, run, 4));
        }
    }
    struct axis axis = {most > 50 * fmax(least, 1), 1, 1};
    for (int i = 0; most > axis.step * most_intervals; i++) {
        axis.step *= i % 3 == 1 ? 2.5 : 2; /* 1, 2, 5, 10, 20 */
    }
    while (tick_value(axis, axis.intervals) < most) {
        axis.intervals++;
    }
    return axis;
}

/* From 0 to 1. */
static double along(struct axis axis, double value) {
    return (axis.is_logarithmic ? log10(fmax(value, 1)) : value / axis.step) / axis.intervals;
}

static const char *axis_title(enum language language, const struct experiment *experiment) {
    static const enum message titles[2][2] = {{MSG_PLOT_EXPANDED, MSG_PLOT_EXPANDED_LOG},
                                              {MSG_PLOT_MEAN, MSG_PLOT_MEAN_LOG}};
    return message_text(language,
                        titles[experiment->groups.count > 1][axis_for(experiment).is_logarithmic]);
}

/* ---- In a terminal ---- */

enum {
    LINE_WIDTH = 79,
    WIDEST_LABEL = 28
};

struct sentence plot_caption(enum language language, const struct experiment *experiment) {
    return SAY(language, experiment->groups.count > 1 ? MSG_PLOT_LETTERS : MSG_PLOT_BARS,
               {"axis", axis_title(language, experiment)});
}

static struct sentence row_label(enum language language, const struct experiment *experiment,
                                 size_t row) {
    struct sentence label = {""};
    if (experiment->groups.count > 1) {
        snprintf(label.text, sizeof label.text, "%3u", experiment->groups.items[row].depth);
    } else {
        label = plot_run_name(language, experiment, row);
    }
    if (unicode_width(label.text) > WIDEST_LABEL) {
        memcpy(label.text + unicode_fit(label.text, WIDEST_LABEL - 3), "...", sizeof "...");
    }
    return label;
}

/* `cells` is blank, and has `span` + 1 of them. */
static void mark_row(const struct experiment *experiment, size_t row, struct axis axis, int span,
                     char *cells) {
    if (experiment->groups.count > 1) {
        for (size_t run = 0; run < experiment->lineup.count; run++) {
            char *cell = &cells[lround(along(axis, mean_at(experiment, row, run)) * span)];
            *cell = (char)(*cell == ' ' ? plot_letter(run) : '*');
        }
        return;
    }
    size_t at[5];
    for (unsigned quarter = 0; quarter < COUNT_OF(at); quarter++) {
        at[quarter] = (size_t)lround(along(axis, quartile(experiment, row, quarter)) * span);
    }
    memset(cells + at[0], '-', at[4] - at[0] + 1);
    memset(cells + at[1], '=', at[3] - at[1] + 1);
    cells[at[2]] = 'O';
}

static void add_row(struct buffer *out, const char *label, int label_width, const char *cells) {
    size_t length = strlen(cells);
    while (length > 0 && cells[length - 1] == ' ') {
        length--;
    }
    buffer_add(out, label);
    buffer_repeat(out, " ", length > 0 ? label_width - unicode_width(label) + 2 : 0);
    buffer_format(out, "%.*s\n", (int)length, cells);
}

void plot_as_text(enum language language, const struct experiment *experiment, struct buffer *out) {
    size_t rows =
        experiment->groups.count > 1 ? experiment->groups.count : experiment->lineup.count;
    int label_width = 0;
    for (size_t row = 0; row < rows; row++) {
        label_width =
            max_int(label_width, unicode_width(row_label(language, experiment, row).text));
    }
    struct axis axis = axis_for(experiment);
    int last_label = (int)strlen(tick_label(axis, axis.intervals).text);
    int gap = (LINE_WIDTH - label_width - 2 - last_label) / axis.intervals;
    int span = gap * axis.intervals;
    char cells[LINE_WIDTH + 1];
    for (size_t row = 0; row < rows; row++) {
        snprintf(cells, sizeof cells, "%*s", span + 1, "");
        mark_row(experiment, row, axis, span, cells);
        add_row(out, row_label(language, experiment, row).text, label_width, cells);
    }
    struct buffer labels = {0};
    for (int at = 0; at <= span; at++) {
        cells[at] = at % gap == 0 ? '+' : '-';
        if (at % gap == 0 && (at == 0 || (int)labels.count < at)) {
            buffer_repeat(&labels, " ", at - (int)labels.count);
            buffer_add(&labels, tick_label(axis, at / gap).text);
        }
    }
    add_row(out, "", label_width, cells);
    add_row(out, "", label_width, buffer_text(&labels));
    ARRAY_FREE(&labels);
}

/* ---- As a figure ---- */

enum {
    WIDTH = 720,
    MARGIN = 24,
    TOP = 52,
    BOX_ROW = 52,
    LINES_HEIGHT = 320,
    LEGEND_ROW = 20,
    COLOR_RULE = 0xdddddd
};

static const struct font centered = {13, COLOR_INK, ALIGN_CENTER, false};
static const struct font leftward = {13, COLOR_INK, ALIGN_RIGHT, false};
static const struct font rightward = {13, COLOR_INK, ALIGN_LEFT, false};
static const struct paint rule = {NO_COLOR, COLOR_RULE, 1, false};
static const struct paint ink = {NO_COLOR, COLOR_INK, 1.5, false};

/* Okabe and Ito's colors, which readers with a color deficiency can tell apart. */
static struct paint paint_of(size_t run) {
    static const int colors[] = {0x0072b2, 0xd55e00, 0x009e73, 0xcc79a7, 0xe69f00, 0x56b4e9};
    return (struct paint){NO_COLOR, colors[run % COUNT_OF(colors)], 2, run >= COUNT_OF(colors)};
}

static void add_line(struct figure *figure, struct vector from, struct vector to,
                     struct paint paint) {
    figure_add(figure, SHAPE_LINE, (struct vector[]){from, to}, 2, paint);
}

static void add_boxes(struct figure *figure, enum language language,
                      const struct experiment *experiment) {
    struct axis axis = axis_for(experiment);
    const double left = 2 * MARGIN;
    const double span = WIDTH - 2 * left;
    double bottom = TOP + BOX_ROW * (double)experiment->lineup.count;
    for (int tick = 0; tick <= axis.intervals; tick++) {
        double x = left + span * tick / axis.intervals;
        add_line(figure, (struct vector){x, TOP}, (struct vector){x, bottom}, rule);
        figure_add_text(figure, (struct vector){x, bottom + 14}, centered,
                        tick_label(axis, tick).text);
    }
    for (size_t run = 0; run < experiment->lineup.count; run++) {
        double y = TOP + BOX_ROW * (double)run + 32;
        double x[5];
        for (unsigned quarter = 0; quarter < COUNT_OF(x); quarter++) {
            x[quarter] = left + span * along(axis, quartile(experiment, run, quarter));
        }
        figure_fit_text(figure, (struct vector){left + 4, y - 21}, rightward, span,
                        plot_run_name(language, experiment, run).text);
        add_line(figure, (struct vector){x[0], y}, (struct vector){x[4], y}, ink);
        figure_add_box(figure, (struct box){{x[1], y - 9}, {x[3], y + 9}}, 0,
                       (struct paint){0xb9dcf2, COLOR_INK, 1, false});
        for (size_t i = 0; i < COUNT_OF(x); i += 2) {
            double half = i == 2 ? 11 : 5;
            add_line(figure, (struct vector){x[i], y - half}, (struct vector){x[i], y + half}, ink);
        }
    }
    figure_add_text(figure, (struct vector){WIDTH / 2.0, bottom + 36}, centered,
                    axis_title(language, experiment));
    figure_fit_text(figure, (struct vector){WIDTH / 2.0, bottom + 58},
                    (struct font){12, COLOR_FAINT_INK, ALIGN_CENTER, false}, WIDTH - 2 * MARGIN,
                    message_text(language, MSG_PLOT_BOXES));
    figure->size = (struct vector){WIDTH, bottom + 78};
}

/* A dot with the run's letter, so that the lines can be told apart in print. */
static void add_marker(struct figure *figure, struct vector at, size_t run) {
    const double radius = 7;
    figure_add_box(figure,
                   (struct box){{at.x - radius, at.y - radius}, {at.x + radius, at.y + radius}},
                   radius, (struct paint){COLOR_PAPER, paint_of(run).stroke, 1.5, false});
    figure_add_text(figure, at, (struct font){10, COLOR_INK, ALIGN_CENTER, true},
                    (char[]){plot_letter(run), '\0'});
}

static void add_lines(struct figure *figure, enum language language,
                      const struct experiment *experiment) {
    struct axis axis = axis_for(experiment);
    const struct box area = {{80, TOP + 24}, {WIDTH - MARGIN, TOP + 24 + LINES_HEIGHT}};
    figure_add_text(figure, (struct vector){MARGIN, TOP + 2}, rightward,
                    axis_title(language, experiment));
    for (int tick = 0; tick <= axis.intervals; tick++) {
        double y = area.high.y - (double)LINES_HEIGHT * tick / axis.intervals;
        add_line(figure, (struct vector){area.low.x, y}, (struct vector){area.high.x, y}, rule);
        figure_add_text(figure, (struct vector){area.low.x - 8, y}, leftward,
                        tick_label(axis, tick).text);
    }
    const struct group *groups = experiment->groups.items;
    size_t count = experiment->groups.count;
    struct vector *points = memory_new(count, sizeof *points);
    double labeled = 0;
    for (size_t i = 0; i < count; i++) {
        points[i].x = area.low.x + 16 +
                      (box_size(area).x - 32) * (groups[i].depth - groups[0].depth) /
                          (groups[count - 1].depth - groups[0].depth);
        if (points[i].x - labeled >= 24) {
            labeled = points[i].x;
            figure_add_text(figure, (struct vector){labeled, area.high.y + 18}, centered,
                            number_count(groups[i].depth).text);
        }
    }
    figure_add_text(figure, (struct vector){(area.low.x + area.high.x) / 2, area.high.y + 40},
                    centered, message_text(language, MSG_PLOT_DEPTH));
    double y = area.high.y + 44;
    for (size_t run = 0; run < experiment->lineup.count; run++) {
        for (size_t i = 0; i < count; i++) {
            points[i].y = area.high.y - LINES_HEIGHT * along(axis, mean_at(experiment, i, run));
        }
        figure_add(figure, SHAPE_LINE, points, count, paint_of(run));
        for (size_t i = 0; i < count; i++) {
            add_marker(figure, points[i], run);
        }
        y += LEGEND_ROW;
        add_line(figure, (struct vector){area.low.x, y}, (struct vector){area.low.x + 40, y},
                 paint_of(run));
        add_marker(figure, (struct vector){area.low.x + 20, y}, run);
        figure_fit_text(figure, (struct vector){area.low.x + 48, y}, rightward,
                        box_size(area).x - 48, plot_run_name(language, experiment, run).text);
    }
    free(points);
    figure->size = (struct vector){WIDTH, y + MARGIN};
}

struct figure plot_as_figure(enum language language, const struct experiment *experiment) {
    struct figure figure = {.description = memory_copy_text(plot_title(language, experiment).text)};
    figure_fit_text(&figure, (struct vector){WIDTH / 2.0, MARGIN},
                    (struct font){15, COLOR_INK, ALIGN_CENTER, true}, WIDTH - 2 * MARGIN,
                    figure.description);
    (experiment->groups.count > 1 ? add_lines : add_boxes)(&figure, language, experiment);
    return figure;
}
