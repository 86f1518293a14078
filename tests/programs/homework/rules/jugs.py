class Jugs:
    def __init__(self, sizes, wanted):
        self.initial, self.sizes, self.wanted = [0, 0], sizes, wanted

    def actions(self, state):
        return [(verb, jug) for verb in ("fill", "empty", "pour") for jug in (0, 1)]

    def result(self, state, action):
        (verb, jug), after = action, list(state)
        poured = min(state[jug], self.sizes[1 - jug] - state[1 - jug]) if verb == "pour" else 0
        after[jug] = {"fill": self.sizes[jug], "empty": 0, "pour": state[jug] - poured}[verb]
        after[1 - jug] += poured
        return after

    def is_goal(self, state):
        return self.wanted in state

    def action_cost(self, state, action, after):
        return 1

    def h(self, node):
        return 0 if self.wanted in node.state else 1

def describe(problem):
    print(problem.sizes)

def main():
    describe(Jugs((3, 5), 4))

main()
