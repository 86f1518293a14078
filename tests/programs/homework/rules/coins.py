class Change:
    def getStartState(self):
        return 0

    def isGoalState(self, paid):
        return paid == 13

    def getSuccessors(self, paid):
        return [(paid + coin, "pay", fee) for coin, fee in ((1, 1), (4, 2), (6, 4)) if paid + coin <= 13]

def nullHeuristic(state, problem=None):
    return 0

def changeHeuristic(paid, problem):
    return (13 - paid) / 2

shop = Change()
