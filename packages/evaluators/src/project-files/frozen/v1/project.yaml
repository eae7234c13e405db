version: 1
pages: true
stack: node
secrets:
  - TOKEN
app:
  install: npm ci
  start: npm start
  standIns:
    - mail
