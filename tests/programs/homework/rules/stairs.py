class Stairs:
    def startState(self):
        return "ground"

    def isEnd(self, floor):
        return floor == "roof"

    def succAndCost(self, floor):
        if floor == "ground":
            yield "walk", "landing", 2
            yield "lift", "roof", 9
        if floor == "landing":
            yield "walk", "roof", 4

house = Stairs()
