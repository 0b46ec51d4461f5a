solution: "../a.kp" # oficial
params:
  validator: token
