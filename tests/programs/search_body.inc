    struct path path = {0};
    double g[MAX_NODES] = {0};
    int parent[MAX_NODES] = {0};
    bool is_seen[MAX_NODES] = {false};
    bool is_open[MAX_NODES] = {false};
    is_seen[problem->start] = is_open[problem->start] = true;
    for (;;) {
        int n = -1;
        for (int m = 0; m < problem->count; m++) {
            if (is_open[m] && (n < 0 || g[m] + problem->h[m] < g[n] + problem->h[n])) {
                n = m;
            }
        }
        if (n < 0) {
            return path;
        }
        printf("take: %s\n", problem->name[n]);
        if (n == problem->goal) {
            break;
        }
        is_open[n] = false;
        for (int m = 0; m < problem->count; m++) {
            double offer = g[n] + problem->cost[n][m];
            if (problem->cost[n][m] > 0 && (!is_seen[m] || offer < g[m])) {
                g[m] = offer;
                parent[m] = n;
                is_seen[m] = is_open[m] = true;
            }
        }
    }
    path.length = 1;
    for (int n = problem->goal; n != problem->start; n = parent[n]) {
        path.length++;
    }
    for (int n = problem->goal, i = path.length; i > 0; n = parent[n]) {
        path.nodes[--i] = n;
    }
    return path;
