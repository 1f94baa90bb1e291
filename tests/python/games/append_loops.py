# two piles, take 1 2 or 3 from one of them or move one stone from the first to the second
first=9
second=7
start=[first,second]

def moves(p):
    res=[]
    i=0
    while i<len(p):
        for t in range(1,4):
            if p[i]-t<0:
                break
            q=p[:]
            q[i]=q[i]-t
            res.append(q)
        i+=1
    if p[0]>0: res.append([p[0]-1,p[1]+1])
    if len(res)==0:
        return None
    return res

def label(p):
    s=''
    for x in p:
        s+='|'*x+' '
    return s.strip()
