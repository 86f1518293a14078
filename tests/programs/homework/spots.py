# expect: right
import math
class Spot:
    def __init__(self,i,j,wall):
        self.i=i; self.j=j; self.wall=wall; self.f=0; self.g=0; self.h=0; self.previous=None
def neighbors(grid,s):
    for a,b in ((1,0),(0,1),(-1,0),(0,-1)):
        if 0<=s.i+a<len(grid) and 0<=s.j+b<len(grid[0]): yield grid[s.i+a][s.j+b]
def astar(grid,start,end):
    op=[start]; cl=[]
    while op:
        cur=min(op,key=lambda s:s.f)
        if cur is end:
            p=[]
            while cur: p.append(cur); cur=cur.previous
            return p[::-1]
        op.remove(cur); cl.append(cur)
        for n in neighbors(grid,cur):
            if n in cl or n.wall: continue
            t=cur.g+1
            if n not in op: op.append(n)
            elif t>=n.g: continue
            n.g=t; n.h=abs(n.i-end.i)+abs(n.j-end.j); n.f=n.g+n.h; n.previous=cur
def main():
    layout=[[0,0,0,0,0],[0,1,1,1,0],[0,0,0,1,0],[1,1,0,0,0]]
    grid=[[Spot(i,j,layout[i][j]==1) for j in range(5)] for i in range(4)]
    for s in astar(grid,grid[0][0],grid[3][4]): print(s.i,s.j)
main()
