#include "exercises/worksheets/document.h"
#include "text/escape.h"
#include "text/unicode.h"

static const char preamble[] = "\\documentclass[10pt]{article}\n"
                               "\\usepackage[a4paper,margin=17mm]{geometry}\n"
                               "\\usepackage{array,longtable,tikz}\n"
                               "\\renewcommand{\\familydefault}{\\sfdefault}\n"
                               "\\setlength{\\parindent}{0pt}\n"
                               "\\setlength{\\parskip}{5pt}\n"
                               "\\setlength{\\tabcolsep}{4pt}\n"
                               "\\setlength{\\LTpre}{4pt}\n"
                               "\\setlength{\\LTpost}{0pt}\n"
                               "\\renewcommand{\\arraystretch}{1.2}\n"
                               "\\newsavebox{\\figurebox}\n"
                               "\\pagestyle{empty}\n"
                               "\\raggedright\n";

/* A character that the font lacks is made an error. Otherwise it would vanish from a name. */
static const char unicode_fonts[] =
    "\\usepackage{fontspec}\n"
    "\\tracinglostchars=3\n"
    "\\newcommand{\\trysans}[2]{\\IfFontExistsTF{#1}{\\setsansfont{#1}[Scale=0.92]}{#2}}\n"
    "\\trysans{Liberation Sans}{\\trysans{DejaVu Sans}{\\trysans{Arial}{}}}\n";

static const char chinese_fonts[] =
    "\\usepackage{xeCJK}\n"
    "\\newcommand{\\trycjk}[2]{\\IfFontExistsTF{#1}{\\setCJKmainfont{#1}\\setCJKsansfont{#1}}{#2}}"
    "\n"
    "\\trycjk{Noto Sans CJK TC}{\\trycjk{Microsoft JhengHei}{\\trycjk{PingFang TC}{%\n"
    "\\trycjk{Heiti TC}{}}}}\n";

static const struct text_markup markups[] = {
    [PART_TITLE] = {"{\\LARGE\\bfseries{}", "", "", "", "\\par}\n"},
    [PART_HEADING] = {"\\medbreak{\\large\\bfseries{}", "", "", "", "\\par}\\nobreak\n"},
    [PART_PARAGRAPH] = {"", "", "", "", "\\par\n"},
    [PART_LINES] = {"\\hangindent=6mm\\textbf{", "}", "\\hfil\\break\n", "", "\\par\n"},
    [PART_BLANKS] = {"\\bigskip\n", "~\\hrulefill\\hrulefill", "\\quad{}", "~\\hrulefill",
                     "\\null\\par\n"},
    [PART_CHOICE] = {"", "", "\\qquad\\framebox[3.5mm]{\\rule{0pt}{1.4mm}}~", "", "\\par\n"},
    [PART_ROOM] = {"\\fbox{\\parbox[t][70mm]{\\dimexpr\\linewidth-7pt}{", "", "", "", "}}\\par\n"},
};

/* A table's first column, and those from `first` up to `end`. */
struct strip {
    size_t first;
    size_t end;
};

static size_t next_column(struct strip strip, size_t column) {
    return column == 0 ? strip.first : column + 1;
}

static void add_row(struct buffer *out, const struct part *table, struct strip strip, size_t row) {
    bool is_head = row == 0;
    buffer_add(out, !is_head && table->is_for_writing ? "\\rule[-2.5mm]{0pt}{7.5mm}" : "");
    for (size_t i = 0; i < strip.end; i = next_column(strip, i)) {
        buffer_format(out, "%s%s", i > 0 ? " & " : "", is_head ? "\\textbf{" : "");
        escape_latex(out, table->texts.items[row * table->columns.count + i]);
        buffer_add(out, is_head ? "}" : "");
    }
    buffer_add(out, is_head ? " \\\\ \\hline\\endhead\n" : " \\\\ \\hline\n");
}

static void add_strip(struct buffer *out, const struct part *table, struct strip strip) {
    buffer_add(out, "\\begin{longtable}[l]{|");
    for (size_t i = 0; i < strip.end; i = next_column(strip, i)) {
        struct column column = table->columns.items[i];
        buffer_format(out, "%%\n  >{\\%s\\arraybackslash}p{\\dimexpr\\linewidth*%d/100-8.5pt}|",
                      column.content == CONTENT_LIST ? "raggedright" : "centering", column.percent);
    }
    buffer_add(out, "}\n\\hline\n");
    for (size_t row = 0; row * table->columns.count < table->texts.count; row++) {
        add_row(out, table, strip, row);
    }
    buffer_add(out, "\\end{longtable}\n");
}

static void add_table(struct buffer *out, const struct part *table) {
    const struct column *columns = table->columns.items;
    for (struct strip strip = {1, 1}; strip.end < table->columns.count; strip.first = strip.end) {
        int used = columns[0].percent;
        do {
            used += columns[strip.end++].percent;
        } while (strip.end < table->columns.count && used + columns[strip.end].percent <= 100);
        add_strip(out, table, strip);
    }
}

static void add_figure(struct buffer *out, const struct figure *figure) {
    buffer_add(out, "\\sbox{\\figurebox}{%\n");
    tikz_write(figure, out);
    buffer_add(out, "}\n{\\centering\\ifdim\\ht\\figurebox>170mm\n"
                    "\\resizebox{!}{170mm}{\\usebox{\\figurebox}}\\else\\usebox{\\figurebox}\\fi"
                    "\\par}\n");
}

/* Latin text compiles with any engine. Anything else needs XeLaTeX and the system's fonts. */
static void add_preamble(struct buffer *out, const char *body) {
    bool is_latin = true;
    bool has_wide = false;
    while (*body != '\0') {
        struct character character = unicode_next(body);
        is_latin = is_latin && character.code <= 0xff;
        has_wide = has_wide || character.width > 1;
        body += character.size;
    }
    buffer_add(out, is_latin ? "" : "% !TEX program = xelatex\n");
    buffer_add(out, preamble);
    buffer_add(out,
               is_latin ? "\\usepackage[T1]{fontenc}\n\\usepackage{lmodern}\n" : unicode_fonts);
    buffer_add(out, has_wide ? chinese_fonts : "");
}

void document_write_latex(const struct document *document, struct buffer *out) {
    struct buffer body = {0};
    for (size_t i = 0; i < document->count; i++) {
        const struct part *part = &document->items[i];
        if (part->kind == PART_TABLE || part->kind == PART_PAIRS) {
            add_table(&body, part);
        } else if (part->kind == PART_FIGURE) {
            add_figure(&body, &part->figure);
        } else {
            part_write(part, markups[part->kind], escape_latex, &body);
        }
    }
    add_preamble(out, buffer_text(&body));
    buffer_format(out, "\\begin{document}\n%s\\end{document}\n", buffer_text(&body));
    ARRAY_FREE(&body);
}
