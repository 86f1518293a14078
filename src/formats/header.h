#include "formats/header_lines.h"
