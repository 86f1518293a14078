# expect: right
import heapq
names=['S','A','B','C','G']
adj=[[0,1,4,0,0],[0,0,2,5,12],[0,0,0,2,0],[0,0,0,0,3],[0,0,0,0,0]]
hv=[7,6,2,1,0]
def search(s,t):
    s,t=names.index(s),names.index(t)
    q=[(hv[s],0,[s])]; seen=set()
    while q:
        f,g,p=heapq.heappop(q); u=p[-1]
        if u==t:
            print("Path:", "->".join(names[i] for i in p)); print("Cost",g); return
        if u in seen: continue
        seen.add(u)
        for j in range(len(adj)):
            if adj[u][j]: heapq.heappush(q,(g+adj[u][j]+hv[j],g+adj[u][j],p+[j]))
search('S','G')
