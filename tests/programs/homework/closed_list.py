# expect: right
# overwrites-g: if spent.get(town, 9999) <= spent[here] + miles: => if False:
roads = {'S': [['P', 2], ['Q', 6]], 'P': [['S', 2], ['Q', 3], ['G', 12]],
         'Q': [['S', 6], ['P', 3], ['G', 4]], 'G': [['P', 12], ['Q', 4]]}
guess = {'S': 7, 'P': 6, 'Q': 3, 'G': 0}
spent = {'S': 0}

def a_star():
    done, waiting = [], [['S', 7]]
    while waiting:
        waiting.sort(key=lambda entry: entry[1])
        done.append(waiting.pop(0))
        here = done[-1][0]
        if here == 'G':
            return done
        for town, miles in roads[here]:
            if any(town == entry[0] for entry in done):
                continue
            if spent.get(town, 9999) <= spent[here] + miles:
                continue
            waiting.append([town, spent[here] + miles + guess[town]])
            spent[town] = spent[here] + miles

print("Visited:", a_star())
