#include "exercises/worksheets/document.h"
#include "figures/tikz.h"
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

static void add_between(struct buffer *out, const char *before, const char *text,
                        const char *after) {
    buffer_add(out, before);
    escape_latex(out, text);
    buffer_add(out, after);
}

static void add_row(struct buffer *out, const struct part *table, size_t row) {
    bool is_head = row == 0;
    buffer_add(out, !is_head && table->is_for_writing ? "\\rule[-2.5mm]{0pt}{7.5mm}" : "");
    for (size_t i = 0; i < table->columns.count; i++) {
        buffer_add(out, i > 0 ? " & " : "");
        add_between(out, is_head ? "\\textbf{" : "",
                    table->texts.items[row * table->columns.count + i], is_head ? "}" : "");
    }
    buffer_add(out, is_head ? " \\\\ \\hline\\endhead\n" : " \\\\ \\hline\n");
}

static void add_table(struct buffer *out, const struct part *table) {
    size_t width = table->columns.count;
    buffer_add(out, "\\begin{longtable}[l]{|");
    for (size_t i = 0; i < width; i++) {
        buffer_format(out, "%%\n  >{\\%s\\arraybackslash}p{\\dimexpr\\linewidth*%d/100-8.5pt}|",
                      table->columns.items[i].is_centered ? "centering" : "raggedright",
                      table->columns.items[i].percent);
    }
    buffer_add(out, "}\n\\hline\n");
    for (size_t row = 0; row * width < table->texts.count; row++) {
        add_row(out, table, row);
    }
    buffer_add(out, "\\end{longtable}\n");
}

static void add_figure(struct buffer *out, const struct figure *figure) {
    buffer_add(out, "\\sbox{\\figurebox}{%\n");
    tikz_write(figure, out);
    buffer_add(out, "}\n{\\centering\\ifdim\\ht\\figurebox>170mm\n"
                    "\\resizebox{!}{170mm}{\\usebox{\\figurebox}}\\else\\usebox{\\figurebox}\\fi"
                    "\\par}\n");
}

static void add_part(struct buffer *out, const struct part *part) {
    char *const *texts = part->texts.items;
    switch (part->kind) {
    case PART_TITLE:
        add_between(out, "{\\LARGE\\bfseries{}", texts[0], "\\par}\n");
        break;
    case PART_HEADING:
        add_between(out, "\\medbreak{\\large\\bfseries{}", texts[0], "\\par}\\nobreak\n");
        break;
    case PART_PARAGRAPH:
        add_between(out, "", texts[0], "\\par\n");
        break;
    case PART_LINES:
        add_between(out, "\\hangindent=6mm\\textbf{", texts[0], "}");
        for (size_t i = 1; i < part->texts.count; i++) {
            add_between(out, "\\hfil\\break\n", texts[i], "");
        }
        buffer_add(out, "\\par\n");
        break;
    case PART_BLANKS:
        buffer_add(out, "\\bigskip\n");
        for (size_t i = 0; i < part->texts.count; i++) {
            add_between(out, i > 0 ? "\\quad{}" : "", texts[i],
                        i > 0 ? "~\\hrulefill" : "~\\hrulefill\\hrulefill");
        }
        buffer_add(out, "\\null\\par\n");
        break;
    case PART_TABLE:
        add_table(out, part);
        break;
    case PART_FIGURE:
        add_figure(out, &part->figure);
        break;
    }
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
        add_part(&body, &document->items[i]);
    }
    add_preamble(out, buffer_text(&body));
    buffer_format(out, "\\begin{document}\n%s\\end{document}\n", buffer_text(&body));
    ARRAY_FREE(&body);
}
