set(labels "")
