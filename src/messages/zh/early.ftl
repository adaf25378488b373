early-check-title = 正在等待提问
early-check = ⏳ 仍在阅读，如有问题将随后提出。
