in.svg: 
