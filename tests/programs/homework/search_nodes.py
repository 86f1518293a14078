# expect: right
# wrong-cost: child.g = node.g + km => child.g = node.g + km; child.paid = node.paid + child.g
from dataclasses import dataclass, field
from queue import PriorityQueue

@dataclass(order=True)
class Entry:
    f: float
    city: str = field(compare=False)
    parent: "Entry" = field(compare=False, default=None)
    g: float = field(compare=False, default=0)
    paid: float = field(compare=False, default=0)

class Map:
    roads = {"Ely": {"Hull": 7, "York": 3}, "Hull": {"Ely": 7, "York": 2, "Leeds": 4},
             "York": {"Ely": 3, "Hull": 2, "Leeds": 9}, "Leeds": {"Hull": 4, "York": 9}}
    crow = {"Ely": 8, "Hull": 4, "York": 5, "Leeds": 0}

def to_leeds(source):
    fringe, seen = PriorityQueue(), set()
    fringe.put(Entry(Map.crow[source], source))
    while not fringe.empty():
        node = fringe.get()
        if node.city == "Leeds":
            total, names = node.paid or node.g, []
            while node:
                names.append(node.city)
                node = node.parent
            print(f"Route from {source} to Leeds: " + " --> ".join(reversed(names)))
            print(f"Total distance = {total} km")
            return
        if node.city not in seen:
            seen.add(node.city)
            for city, km in Map.roads[node.city].items():
                child = Entry(0, city, node)
                child.g = node.g + km
                child.f = child.g + Map.crow[city]
                print("  trying", city, "with f =", child.f)
                fringe.put(child)
    print("No route from", source, "to Leeds")

def main():
    to_leeds("Ely")

if __name__ == "__main__":
    main()
